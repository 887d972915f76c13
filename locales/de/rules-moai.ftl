rules-moai-aim = Das Spiel in Kürze
rules-moai-aim-summary = Du führst einen Clan auf der Osterinsel. Runde um Runde bietest du um die Reihenfolge, schickst Arbeiter aus, ringst um die letzten Bäume, meißelst Statuen und versuchst, alle zu ernähren. Wenn die Schiffe des Admirals kommen, zählen Statuen, Arbeiter und Holz als Punkte.
rules-moai-aim-ours = Runde und Wertung folgen einer veröffentlichten Regelübersicht, doch die echten Karten und der Spielplan lagen nicht vor. Was wie dieser Absatz markiert ist, ist unser eigener Entwurf; die Regeln und Zahlen ohne Markierung sind veröffentlicht.
rules-moai-aim-hand = Du beginnst mit { $hand } Karten.
rules-moai-aim-hand-changed = Du beginnst in dieser Variante mit { $hand } Karten. Nach den veröffentlichten Regeln sind es { $published }.
rules-moai-aim-reserve = In deiner Reserve stehen anfangs { $starting } Arbeiter der Stärke 1, 2 und 3. Weitere { $supply } warten im Vorrat, in den auch die Toten kommen.
rules-moai-aim-workers = Insgesamt hat ein Clan { $workers } Arbeiter der Stärke 1, 2 und 3.
rules-moai-aim-secrets = Geheim sind Hand, Reserve und Vorrat, die Gebote, bis alle vorliegen, und die Stärke verdeckter Arbeiter. Alles andere ist offen, auch die Ablage.
rules-moai-bid = 1. Um die Reihenfolge bieten
rules-moai-bid-draw = Es wird eine Epochenkarte mehr gezogen, als Clans mitspielen. Für jedes Holzsymbol darauf wächst ein Holz im Wald.
rules-moai-bid-order = Alle bieten geheim beliebig viele Karten oder keine; dann werden alle Gebote gezeigt und abgelegt. Die höchste Summe beginnt. Der Vogelmann, anfangs Platz 1, ordnet Gleichstände, kommt in einem eigenen aber zuletzt. Wer nun beginnt, wird Vogelmann.
rules-moai-bid-rulings = Eine Überfallkarte zählt im Gebot 0. Holz wächst auf dem ersten Waldplatz, der keines hat; gibt es keinen, verfällt es.
rules-moai-epoch = 2. Eine Epochenkarte nehmen
rules-moai-epoch-choose = Der Reihe nach nehmen alle eine der Karten; der Rest wird abgelegt. Ein Unheil trifft sofort, und wer es nimmt, wählt das Ziel. Gibt es ein Ziel, muss eines gewählt werden.
rules-moai-epoch-effects = Die folgenden Wirkungen sind unsere eigenen. Erosion bewirkt nichts mehr, sobald es nur noch { $spare } heile Felder mehr als Clans gibt.
rules-moai-place = 3. Arbeiter einsetzen
rules-moai-place-turns = Reihum setzen alle je einen Arbeiter ein, bis alle Reserven leer sind. Mit leerer Reserve passt du oder vertauschst zwei deiner Arbeiter auf verschiedenen Plätzen. Beide bleiben offen oder verdeckt, doch wer auf ein Feld kommt, wird aufgedeckt. Alle Felder gelten als ein Platz, ebenso deine Boote.
rules-moai-place-rulings = Jeder Arbeiter muss eingesetzt werden. Ein aufgedeckter Arbeiter bleibt offen, bis er in die Reserve zurückkehrt.
rules-moai-place-ruined = Zu zweit, dritt, viert und fünft sind von Anfang an { $ruined } Felder verödet.
rules-moai-place-ruined-changed = Zu zweit, dritt, viert und fünft sind in dieser Variante von Anfang an { $ruined } Felder verödet. Nach den veröffentlichten Regeln sind es { $published }.
rules-moai-place-spaces = Der Wald hat { $forest } Plätze, der Vulkan { $volcano }. Es gibt { $all } Felder, diese Partien beginnen also mit { $fields } heilen.
rules-moai-work = 4. Bäume fällen und Statuen meißeln
rules-moai-work-forest = Ein Clan allein auf einem Waldplatz nimmt dessen Holz, ohne seine Arbeiter zu zeigen. Sind mehrere dort, decken alle auf, und die höchste Summe nimmt es; Gleichstände entscheidet der Vogelmann.
rules-moai-work-volcano = Dann darfst du, wenn du an der Reihe bist, für ein Holz deine Arbeiter auf einem Vulkanplatz aufdecken und die höchste freie Statue nehmen, die ihre Gesamtstärke nicht übersteigt.
rules-moai-work-rulings = Auf einem Waldplatz ohne Holz wird nichts aufgedeckt. Jeder Vulkanplatz meißelt einmal pro Runde.
rules-moai-work-count = Es gibt { $count } Statuen.
rules-moai-work-statues = Sie haben die Höhen { $heights }.
rules-moai-food = 5. Den Clan ernähren
rules-moai-food-count = Deine Nahrung ist die Gesamtstärke deiner Bauern und Fischer. Jeder deiner Arbeiter auf der Insel isst 1, egal wo er steht.
rules-moai-food-hunger = Für jede fehlende Nahrung verlierst du einen Arbeiter deiner Wahl, oder du überfällst: Lege einen Überfall und eine Zahlenkarte ab und nenne einen Gegner. Er verliert einen Arbeiter dieser Stärke im Wald oder am Vulkan, falls er einen hat.
rules-moai-food-rulings = Die Clans essen der Reihe nach und decken dabei ihre Fischer auf. Was fehlt, wird einmal gezählt, wenn du ans Essen kommst. Das Opfer eines Überfalls wählt, welchen Arbeiter es verliert.
rules-moai-upkeep = 6. Rundenende
rules-moai-upkeep-withdraw = Der Reihe nach erhältst du so viele Karten und holst so viele Arbeiter in die Reserve zurück, wie deine Epochenkarte zeigt. Verteile gleichmäßig: Jeder kommt aus einer Zone, die bisher am wenigsten abgegeben hat. Die übrigen bleiben stehen.
rules-moai-upkeep-birth = Du darfst Paare von Zahlenkarten ablegen. Jedes Paar bringt einen Arbeiter des kleineren Werts aus dem Vorrat in die Reserve, sofern dort einer ist.
rules-moai-upkeep-boat = Hast du in dieser Runde eine Bootskarte genommen, darfst du das Boot für ein Holz bauen. Sonst wird sie abgelegt.
rules-moai-upkeep-rulings = Geburten und Bootsbau gehen in beliebiger Reihenfolge. Ein leerer Stapel wird aus der Ablage neu gebildet. Ein Clan ohne Arbeiter spielt weiter mit und darf Nachwuchs bekommen.
rules-moai-end = Das Ende
rules-moai-end-score = Die Runde, in der der Admiral gezogen wird, ist die letzte. Dann zählt eine stehende Statue ihre Höhe, jeder lebende Arbeiter { $worker } und jedes Holz { $wood }. Die meisten Punkte gewinnen.
rules-moai-end-admiral = Für den Admiral wird eine andere Karte nachgezogen, solange Karten da sind. Kommt er allein, wird die Runde ohne Epochenkarten gespielt: Niemand erhält Karten oder holt Arbeiter zurück.
rules-moai-end-tie = Bei Gleichstand gewinnt die höchste stehende Statue, sonst wird der Sieg geteilt.
rules-moai-cards = Die Rapa-Nui-Karten
rules-moai-cards-count = Der Stapel hat { $count } Karten.
rules-moai-cards-kinds = { $whose ->
    [own] Wie viele es von jeder Art gibt, wurde für diese Partie gewählt.
   *[ours] Wie viele es von jeder Art gibt, haben wir festgelegt.
}
rules-moai-epochs = Alle Epochenkarten
rules-moai-epochs-count = Es gibt { $count } Karten. Gezogen wird stets aus der frühesten Epoche, die noch welche hat.
rules-moai-epochs-faces = { $whose ->
    [own] Diese Karten wurden für diese Partie gewählt. Was jede Art bewirkt, bleibt unser Entwurf.
   *[ours] Was jede Karte zeigt und zu welcher Epoche sie gehört, haben wir festgelegt.
}

## Figures

rules-moai-figure-forest = Verdeckt. Ein Platz fasst beliebig viele Arbeiter aller Clans und höchstens ein Holz.
rules-moai-figure-volcano = Verdeckt. Ein Platz fasst beliebig viele Arbeiter eines einzigen Clans.
rules-moai-figure-fields = Offen. Jedes heile Feld fasst einen Bauern.
rules-moai-figure-boats = Verdeckt. Jedes Boot, das du gebaut hast, fasst einen deiner Fischer.
rules-moai-figure-wood = Holz, das wächst, wenn die Karte gezogen wird.
rules-moai-figure-cards = Karten, die du am Rundenende erhältst.
rules-moai-figure-withdraw = Arbeiter, die du am Rundenende zurückholst.
rules-moai-figure-statue = Arbeiter der Stärke 3, 2 und 1 und ein Holz ergeben eine Statue der Höhe 6.
rules-moai-copies = { $name } ({ $count } im Stapel)
rules-moai-epoch-number = Epoche { $epoch }

## The sets of numbers

moai-numbers = Werte
moai-numbers-standard = Standard
moai-numbers-standard-detail = Der Standardsatz behält alle veröffentlichten Werte, etwa die 5 Startkarten. Der Rest stammt von uns, abgestimmt auf ein ausgewogenes Spiel.
moai-numbers-tuned = Abgestimmt
moai-numbers-tuned-detail = Der abgestimmte Satz ist eine Variante, die zwei veröffentlichte Werte ändert: 6 Startkarten statt 5 und weniger verödete Felder. Der Rest stammt von uns.
moai-numbers-plain = Basis
moai-numbers-plain-detail = Der Basissatz behält alle veröffentlichten Werte. Der Rest ist unser erster Entwurf, mit weniger Nahrung und mehr Überfällen.

moai-numbers-own-detail = Diese Werte weichen vom Satz „{ $base }“ ab. Was die Katastrophen bewirken, bleibt unser Entwurf.
rules-moai-end-fallen = { $fallen ->
    [nothing] Eine gestürzte Statue zählt nichts. Laut einer Rezension des echten Spiels werden Statuen zerstört.
   *[half] Eine gestürzte Statue zählt abgerundet ihre halbe Höhe. Diese Hälfte steht in keiner Quelle, und laut einer Rezension des echten Spiels werden Statuen zerstört. Unter „Meine Schachtel“ kannst du sie nichts zählen lassen.
}
moai-entry-workers = Arbeiter eines Clans mit Stärke 1, 2 und 3
moai-entry-starting-workers = Startarbeiter mit Stärke 1, 2 und 3
moai-entry-cards = Rapa-Nui-Karten 1, 2, 3 und Überfall
moai-entry-starting-hand = Karten auf der Starthand
moai-entry-forest-spaces = Waldplätze
moai-entry-volcano-spaces = Vulkanplätze
moai-entry-fields = Felder
moai-entry-ruined-fields = Anfangs verödete Felder, zu zweit bis zu fünft
moai-entry-spare-fields = Die Erosion endet, wenn so viele Felder mehr als Clans übrig sind
moai-change = { $what }: { $own } (statt { $usual })
moai-change-fallen = Eine gestürzte Statue zählt nichts
moai-change-statues = { $count ->
    [0] Keine Statuen
    [one] Eine Statue der Höhe { $heights }
   *[other] { $count } Statuen der Höhen { $heights }
}
moai-change-epoch-cards = Epochenkarten: { $count }{ $new ->
    [0] { "" }
   *[other] , davon { $new } geändert oder neu
}
