## Names

moai-island = Die Insel
moai-zone-forest = Wald
moai-zone-volcano = Vulkan
moai-zone-fields = Felder
moai-zone-boats = Boote
moai-space = { $zone ->
    [forest] Wald { $number }
    [volcano] Vulkan { $number }
    [fields] Felder
   *[boats] Boote
}
moai-at = { $zone ->
    [forest] im Wald { $number }
    [volcano] am Vulkan { $number }
    [fields] auf den Feldern
   *[boats] im Boot
}
moai-worker-unseen = einen verdeckten Arbeiter
moai-worker-down = eine verdeckte { $strength }
moai-worker-up = eine offene { $strength }
moai-card = { $value ->
    [0] einen Überfall
   *[other] eine { $value }
}
moai-target-wood = Holz von { $name }
moai-target-boat = Boot von { $name }
moai-target-workers = { $name }: { $space }
moai-target-empty = Leeres Feld
moai-target-farmer = Bauer { $strength } von { $name }
moai-target-statue = Statue { $height } von { $name }

## The round

moai-round = Runde { $round } (max. { $rounds })
moai-round-last = Letzte Runde
moai-steps = Schritte der Runde
moai-step-bidding = Gebote
moai-step-epoch-cards = Karten
moai-step-placing = Einsetzen
moai-step-forest = Wald
moai-step-volcano = Vulkan
moai-step-food = Nahrung
moai-step-upkeep = Rundenende
moai-pile-epochs = Epochen
moai-pile-discards = Ablage
moai-offer = Ausliegende Epochenkarten

## The position

moai-holds = { $space }.
moai-holds-wood = { $space }, mit Holz.
moai-holds-no-wood = { $space }, ohne Holz.
moai-holds-fields = { $space }: { $empty } frei.
moai-holds-boats = { $space }: { $count ->
    [0] keines gebaut
   *[other] { $count } gebaut
}.
moai-holds-workers = { $name } hat hier { $workers }.
moai-holds-reach = Das reicht für eine Statue der Höhe { $height }.
moai-statues = Statuen
moai-to-carve = Zu meißeln
moai-statues-free = { $count ->
    [0] Statuen: Alle sind gemeißelt
   *[other] Statuen, die noch zu haben sind: { $heights }
}
moai-meal = { $food } Nahrung für { $mouths } Esser{ $unseen ->
    [0] { "" }
    [one] , dazu ein verdeckter Fischer
   *[other] , dazu { $unseen } verdeckte Fischer
}.
moai-short = { $short ->
    [0] Alle satt
    [one] { $short } fehlt
   *[other] { $short } fehlen
}
moai-still-short = Noch { $short } zu wenig
moai-eaten = Hat gegessen
moai-reserve = Reserve
moai-reserve-worker = Arbeiter der Stärke { $strength }
moai-hand = Hand
moai-stack = { $name }: { $count }
moai-clans = Die Clans, in Zugreihenfolge
moai-clan-birdman = Vogelmann: entscheidet Gleichstände.
moai-clan-goods = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}, { $wood } Holz und { $boats ->
    [one] { $boats } Boot
   *[other] { $boats } Boote
}.
moai-clan-hidden = { $hand ->
    [one] { $hand } Karte
   *[other] { $hand } Karten
} auf der Hand, { $reserve } Arbeiter in der Reserve.
moai-clan-standing = Stehende Statuen: { $heights }.
moai-clan-fallen = Gestürzte Statuen: { $heights }.
moai-clan-bid = Gebot in dieser Runde: { $total }.
moai-clan-card = Epochenkarte: { $card }.
moai-tag-bid = Gebot { $total }
moai-tag-sealed = Hat geboten

## Explanations

moai-zone-forest-help = Wo Holz liegt, nimmt ein einzelner Clan es, ohne aufzudecken. Sind mehrere Clans dort, decken alle auf, und die höchste Summe bekommt es.
moai-zone-volcano-help = Jeder Platz gehört einem Clan. Einmal pro Runde dürfen seine Arbeiter dort für ein Holz eine Statue meißeln, so hoch wie ihre Gesamtstärke.
moai-zone-fields-help = Auf jedem Feld steht ein Bauer, offen, und bringt so viel Nahrung, wie er stark ist.
moai-zone-boats-help = Jedes deiner Boote trägt einen Fischer, der so viel Nahrung bringt, wie er stark ist. Für ein Boot brauchst du eine Bootskarte und ein Holz.
moai-statues-help = Für ein Holz nehmen deine Arbeiter eines Vulkanplatzes die höchste dieser Statuen, die ihre Summe nicht übersteigt. Eine Statue zählt ihre Höhe, gestürzt { $fallen ->
    [nothing] nichts
   *[half] die Hälfte
}.
moai-reserve-help = Deine Arbeiter daheim. Alle werden jede Runde eingesetzt, einer pro Zug. Die anderen sehen ihre Zahl, aber nicht ihre Stärke.
moai-food-help = Jeder Arbeiter isst 1 pro Runde, und die ganze Reserve muss vorher eingesetzt werden. Für jede fehlende Nahrung verlierst du einen Arbeiter oder spielst einen Überfall.
moai-discards-help = Im Stapel { $deck ->
    [one] liegt noch { $deck } Karte
   *[other] liegen noch { $deck } Karten
}. Ist er aufgebraucht, werden diese hier zu einem neuen gemischt.
moai-epochs-title = Kommende Epochenkarten
moai-epochs-help = { $count ->
    [0] Alle Karten sind gezogen.
   *[other] Sie werden zufällig gezogen, eine Epoche nach der anderen. Tippe eine Karte an, um sie zu lesen.
}
moai-epoch = Epoche { $epoch }

## What is being decided

moai-desk = Dein Zug
moai-ask-bid = Biete um die Reihenfolge
moai-ask-bid-detail = Tippe Handkarten an. Die höchste Summe wählt zuerst; jedes Gebot ist danach weg.
moai-bid-made = Dein Gebot steht: { $total }
moai-ask-rank = Wer kommt als Nächstes?
moai-ask-rank-detail = Diese Clans haben gleich viel geboten. Als Vogelmann bestimmst du ihre Reihenfolge.
moai-ask-choose = Nimm eine Epochenkarte
moai-ask-choose-detail = Tippe eine an, um sie zu lesen. Ihre Zahlen: neues Holz, neue Karten, heimkehrende Arbeiter.
moai-ask-take = { $card }: diese Karte nehmen?
moai-ask-no-target = { $card }: Es gibt kein Ziel
moai-ask-target = { $card }: Wähle das Ziel
moai-ask-lose = Welchen Arbeiter verlierst du?
moai-ask-sickness-detail = { $name } hat deinen Arbeitern { $at } eine Krankheit geschickt.
moai-ask-raided-detail = { $name } überfällt dich und fordert einen Arbeiter der Stärke { $strength }.
moai-ask-place = Setze einen Arbeiter (noch { $left })
moai-ask-place-detail = Wähle einen aus deiner Reserve und tippe einen leuchtenden Platz an.
moai-ask-queue = { $left ->
    [0] Dein Plan ist vollständig
   *[other] Plane deine Arbeiter (noch { $left })
}
moai-ask-queue-detail = Sie werden der Reihe nach gesetzt, bis einer nicht mehr möglich ist.
moai-ask-early-queue = Inzwischen kannst du deine eigenen Arbeiter einplanen.
moai-queue-stopped = Dein Plan ist gestoppt: { $reason }.
moai-ask-swap = Passe oder tausche zwei Arbeiter
moai-ask-swap-detail = Deine Reserve ist leer, und andere setzen noch ein.
moai-ask-swap-with = Tausche { $worker } { $at }
moai-ask-swap-with-detail = Wähle den anderen Arbeiter. Wer auf ein Feld kommt, wird aufgedeckt.
moai-ask-award = Wer bekommt das Holz { $at }?
moai-ask-award-detail = Diese Clans sind dort gleich stark. Als Vogelmann entscheidest du.
moai-ask-carve = Eine Statue meißeln?
moai-ask-carve-detail = Jede kostet ein Holz, und du hast { $wood }. Die Steinmetze werden aufgedeckt.
moai-ask-feed = { $hunger ->
    [one] Dir fehlt { $hunger } Nahrung
   *[other] Dir fehlen { $hunger } Nahrung
}
moai-ask-feed-detail = Gib für jede einen Arbeiter ab, oder spiele einen Überfall mit einer Zahlenkarte.
moai-ask-raid = Welchen Clan überfällst du?
moai-ask-raid-detail = Er verliert einen Arbeiter der Stärke { $strength } im Wald oder am Vulkan, falls er einen hat.
moai-ask-withdraw = { $left ->
    [one] Hole einen Arbeiter zurück
   *[other] Hole { $left } Arbeiter zurück
}
moai-ask-withdraw-detail = Sie kommen gleichmäßig aus deinen Gebieten und werden nächste Runde neu gesetzt.
moai-ask-grow = Soll dein Clan wachsen?
moai-ask-grow-detail = Zwei Zahlenkarten bringen einen Arbeiter des kleineren Werts. Auch er will essen.
moai-warn-boat = Du könntest dein Boot noch für ein Holz bauen. Beendest du jetzt deinen Zug, wird die Karte abgelegt.
moai-cannot = Dort nicht: { $reason }.
moai-waiting-seat = { $due ->
    [bid] { $name } bietet
    [rank] { $name } ordnet einen Gleichstand
    [choose] { $name } nimmt eine Epochenkarte
    [lose] { $name } muss einen Arbeiter abgeben
    [place] { $name } setzt ein
    [award] { $name } entscheidet einen Gleichstand im Wald
    [carve] { $name } ist am Vulkan
    [feed] { $name } hat zu wenig Nahrung
    [withdraw] { $name } holt Arbeiter zurück
   *[grow] { $name } darf den Clan vergrößern
}
moai-waiting-unnamed = Das Spiel läuft von selbst weiter
moai-waiting = { $due ->
    [deal] Karten werden ausgeteilt
    [draw] Epochenkarten werden gezogen
   *[over] Der Admiral ist gelandet
}

## Choices

moai-choice-bid = { $total } bieten
moai-choice-lower = Nimm { $card } zurück ({ $count } im Gebot)
moai-choice-copies = × { $count }
moai-choice-pair = { $lower } + { $higher }
moai-choice-spoken = { $label }: { $meaning }
moai-choice-more = Mehr
moai-choice-seat = { $name }
moai-choice-take = Nehmen
moai-choice-build = Boot für 1 Holz
moai-choice-birth = Geburt: { $lower } + { $higher }
moai-choice-raid = Überfall mit einer { $strength }
moai-choice-back = Zurück
moai-choice-begin-queue = Mehrere planen
moai-choice-shorten-queue = Letzten entfernen
moai-choice-drop-queue = Plan verwerfen
moai-choice-queue = Plan spielen ({ $count })
moai-choice-queue-and-pass = Spielen, dann passen
moai-choice-pass-on = Immer passen
moai-reveal-bids = Die Gebote werden aufgedeckt.
moai-reveal-forest = Die Arbeiter im Wald werden aufgedeckt.
moai-reveal-wood = Das Holz wird verteilt.
moai-reveal-meals = Die Clans essen.
moai-idle-questions = In Moai: Arbeiter zurücknehmen, wenn die Wahl nichts ändert.
moai-skip = Überspringen

## Moves, as hints name them

moai-move-no-bid = Nichts bieten
moai-move-bid = Biete { $cards }
moai-move-rank = Lass { $name } als Nächstes ziehen
moai-move-choose = Nimm { $card } (Karten: { $cards }, Arbeiter: { $withdraw })
moai-move-strike = Nimm { $card } (Karten: { $cards }, Arbeiter: { $withdraw }). Ziel: { $target }
moai-move-place = Setze eine { $strength } { $at } ein
moai-move-swap = Tausche { $one } { $here } gegen { $other } { $there }
moai-move-pass = Passen
moai-move-award = Gib { $name } das Holz
moai-move-carve = Meißle { $at } eine Statue der Höhe { $height }
moai-move-lose = Gib { $worker } { $at } ab
moai-move-raid = Überfalle { $name } mit einer { $strength }
moai-move-withdraw = Hole { $worker } zurück ({ $space })
moai-move-birth = Wirf { $lower } und { $higher } für einen Arbeiter der Stärke { $lower } ab
moai-move-build = Boot bauen
moai-move-end = Zug beenden

## The log

moai-log-round = Runde { $round } beginnt.
moai-log-remade = Die Ablage wird zu einem neuen Stapel gemischt.
moai-log-admiral = Der Admiral ist in Sicht: Diese Runde ist die letzte.
moai-log-drawn = Epochenkarte gezogen: { $card }.
moai-log-grew = Es wächst Holz { $at }.
moai-log-forest-full = Der Wald ist voll, es wächst kein weiteres Holz.
moai-log-dealt = { $name } erhält { $card }.
moai-log-sealed = { $name } bietet verdeckt.
moai-log-no-bid = { $name } hat nichts geboten.
moai-log-bid = { $name } zeigt { $cards }: Gebot { $total }.
moai-log-ranked = { $name } lässt { $other } als Nächstes ziehen.
moai-log-order = { $name } ist Vogelmann. Reihenfolge: { $order }.
moai-log-chose = { $name } nimmt die Karte { $card }.
moai-log-fire-wood = Das Feuer vernichtet ein Holz von { $name }.
moai-log-fire-boat = Das Feuer vernichtet ein Boot von { $name }.
moai-log-sickness = Eine Krankheit befällt die Arbeiter von { $name } { $at }.
moai-log-erosion-empty = Ein leeres Feld verödet.
moai-log-erosion = Ein Feld, das { $name } bestellt hat, verödet.
moai-log-topple = Die Statue der Höhe { $height } von { $name } stürzt.
moai-log-placed = { $name } setzt { $worker } { $at } ein.
moai-log-swapped = { $name } tauscht { $one } { $here } gegen { $other } { $there }.
moai-log-passed = { $name } passt.
moai-log-turned = { $name } deckt { $at } auf: { $strengths }.
moai-log-tied = Die Clans { $at } liegen mit { $total } gleichauf.
moai-log-wood-alone = { $name } nimmt kampflos das Holz { $at }.
moai-log-wood-strongest = { $name } nimmt mit { $total } das Holz { $at }.
moai-log-wood-awarded = Der Vogelmann gibt { $name } das Holz { $at }.
moai-log-carved = { $name } meißelt eine Statue der Höhe { $height }.
moai-log-ate = { $name } hat { $food } Nahrung für { $mouths } Esser{ $short ->
    [0] { "" }
   *[other] : { $short } zu wenig
}.
moai-log-raid = { $name } überfällt { $other } und fordert einen Arbeiter der Stärke { $strength }.
moai-log-raid-missed = { $name } überfällt { $other }, findet aber keinen Arbeiter der Stärke { $strength }.
moai-log-lost-sickness = { $name } verliert { $worker } { $at } durch Krankheit.
moai-log-lost-hunger = { $name } verliert { $worker } { $at } durch Hunger.
moai-log-lost-raid = { $name } verliert { $worker } { $at } durch den Überfall.
moai-log-returned = { $name } holt { $worker } zurück ({ $space }).
moai-log-born = { $name } wirft { $cards } ab: Ein Arbeiter der Stärke { $strength } wird geboren.
moai-log-built = { $name } baut ein Boot.
moai-log-over = Der Admiral landet, und die Partie ist zu Ende.

## The final scoring

moai-tie-broken = Die höchste stehende Statue entscheidet den Gleichstand.
moai-score-clan = Clan
moai-score-standing = Statuen
moai-score-fallen = Gestürzt
moai-score-workers = Arbeiter
moai-score-wood = Holz
moai-score-total = Summe
moai-score-help = Eine Statue zählt ihre Höhe, eine gestürzte { $fallen ->
    [nothing] nichts
   *[half] die Hälfte
}. Jeder lebende Arbeiter zählt 1, jedes Holz 2.
moai-chart = Punkte, Runde für Runde
