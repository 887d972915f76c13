## What a star asks

need-win = Gewinne die Partie
need-lead = Gewinne mit mindestens { $count } Punkten Vorsprung
need-tiles-limit = Habe am Ende höchstens { $count } Plättchen
need-fewer-tiles = { $count ->
    [0] Habe am Ende nicht mehr Plättchen als dein Gegner
    [1] Habe am Ende weniger Plättchen als dein Gegner
   *[other] Habe am Ende mindestens { $count } Plättchen weniger als dein Gegner
}
need-more-tiles = Habe am Ende mindestens { $count } Plättchen mehr als dein Gegner
need-barrels-limit = Habe am Ende kein Fass
need-barrel-lead = { $count ->
    [1] Habe am Ende die meisten Fässer
   *[other] Liege am Ende mindestens { $count } Fässer vorn
}
need-chieftain-lead = { $count ->
    [1] Habe am Ende die meisten Häuptlinge, samt Mützen
   *[other] Liege am Ende mindestens { $count } Häuptlinge vorn, samt Mützen
}
need-card-lead = { $count ->
    [1] Habe am Ende die meisten Karten
   *[other] Liege am Ende mindestens { $count } Karten vorn
}
need-areas-led = { $count ->
    [1] Führe am Ende allein bei Fässern, Häuptlingen oder Karten
   *[other] Führe am Ende allein in { $count } Bereichen: Fässer, Häuptlinge, Karten
}
need-coins = Habe am Ende mindestens { $count } Münzen
need-members-limit = Habe am Ende kein Clanmitglied mehr im Gebiet
need-card-points = Hole { $count } Punkte mit Duart, Iona und Morar
need-fair-points = Hole { $count } Punkte auf Jahrmärkten
need-butcher-points = Hole { $count } Punkte in Metzgereien
need-tavern-points = Hole { $count } Punkte in Tavernen
need-ness-points = Hole { $count } Punkte durch Loch Ness
need-best-trade = Hole { $count } Punkte mit einem einzigen Tausch
need-best-turn = Hole { $count } Punkte mit den Aktivierungen eines Zuges
need-busiest-turn = Aktiviere { $count } Plättchen in einem Zug, ohne Loch Oich
need-bought-limit = { $count ->
    [0] Kaufe nichts am Markt
    [1] Kaufe höchstens einen Rohstoff
   *[other] Kaufe höchstens { $count } Rohstoffe
}
need-statues = Habe am Ende { $count } stehende Statuen
need-tallest = Habe am Ende eine stehende Statue der Höhe { $count } oder mehr
need-workers = Habe am Ende mindestens { $count } Arbeiter
need-starved-limit = { $count ->
    [0] Lass niemanden verhungern
    [1] Lass höchstens einen Arbeiter verhungern
   *[other] Lass höchstens { $count } Arbeiter verhungern
}
need-wood-taken = Hole { $count } Holz aus dem Wald
need-fights-won = Gewinne { $count } umkämpfte Bäume
need-raids = { $count ->
    [1] Triff mit einem Überfall
   *[other] Triff mit { $count } Überfällen
}
need-cards-bid-limit = { $count ->
    [0] Biete keine einzige Karte
    [1] Biete insgesamt höchstens eine Karte
   *[other] Biete insgesamt höchstens { $count } Karten
}
need-births = Sorge für { $count } Geburten
need-carved = Meißle { $count } Statuen
need-toppled = { $count ->
    [1] Stürze eine gegnerische Statue
   *[other] Stürze { $count } gegnerische Statuen
}

## How far it has come, in a few letters

gauge-towards = { $what } { $now }/{ $bound }
gauge-within = { $what } { $now }, max. { $bound }
gauge-passed = { $what } { $now }
gauge-ahead = Sieg: { $count } voraus
gauge-behind = Sieg: { $count } zurück
gauge-level = Sieg: gleichauf
gauge-lead = Vorsprung
gauge-tiles = Plättchen
gauge-fewer-tiles = Plättchen
gauge-more-tiles = Plättchen
gauge-barrels = Fässer
gauge-barrel-lead = Fässer
gauge-chieftain-lead = Häuptlinge
gauge-card-lead = Karten
gauge-areas-led = Vorn
gauge-coins = Münzen
gauge-members = Mitglieder
gauge-card-points = Orte
gauge-fair-points = Jahrmärkte
gauge-butcher-points = Metzger
gauge-tavern-points = Tavernen
gauge-ness-points = Loch Ness
gauge-best-trade = Tausch
gauge-best-turn = Bester Zug
gauge-busiest-turn = Auf einmal
gauge-bought = Gekauft
gauge-statues = Stehend
gauge-tallest = Höchste
gauge-workers = Arbeiter
gauge-starved = Verhungert
gauge-wood-taken = Gefällt
gauge-fights-won = Duelle
gauge-raids = Überfälle
gauge-cards-bid = Geboten
gauge-births = Geburten
gauge-carved = Gemeißelt
gauge-toppled = Gestürzt

## The ideas

challenge-market-day-idea = Ein Jahrmarkt zahlt 1, 3 und 5 Punkte für einen, zwei und drei verschiedene Rohstoffe, sooft du ein Plättchen daneben legst. Halte ein Clanmitglied in der Nähe, kaufe die fehlende Sorte und achte auf den Großen Jahrmarkt.
challenge-less-is-more-idea = Jedes Plättchen über dem kleinsten Gebiet kostet 3 Punkte. Springe also zu denen, die punkten, etwa Loch Morar, Iona Abbey und Castle of Mey, und lass Pip dazwischen ziehen.
challenge-prime-cuts-idea = Deine Rindermetzgerei liegt abseits. Die Große Metzgerei zahlt 5 für ein Schaf und ein Rind: Lege sie neben deine Wiese, baue rundherum und kaufe das Tier, das dir fehlt.
challenge-good-neighbours-idea = Suche eine Lücke, keinen Rand. Baue erst auf beiden Seiten des Feldes westlich deines Jahrmarkts und fülle es zuletzt. Ein volles Plättchen liefert nichts: Gib rechtzeitig aus oder verkaufe.
challenge-the-gathering-idea = Castle of Mey zählt jeden Häuptling doppelt: Springe sofort hin. Jedes Dorf und jede Burg bringt ein Clanmitglied und einen Bewegungspunkt. Befördere sie, und behalte nur eines zum Bauen.
challenge-twenty-behind-idea = Cog hat Punkte, aber nichts, was neue bringt. Baue etwas, das jeden Zug zahlt: Der Mittlere Jahrmarkt gibt 8 für vier verschiedene Rohstoffe, und Loch Ness öffnet ihn von überall.
challenge-water-of-life-idea = Eine Brennerei macht aus einem Getreide ein Fass, sooft du daneben baust: Bleib dort. Jede neue Brennerei bringt selbst ein Fass und fehlt dann Tock. Eine Taverne würde dich eines kosten.
challenge-last-orders-idea = Eine Taverne kostet ein Fass und zahlt dann umsonst 3 Punkte, sooft du daneben baust. Im zweiten Stapel kommen zwei: Lege sie nebeneinander und baue dort weiter, wo beide aktiviert werden.
challenge-twelve-tiles-idea = Das kleinste Gebiet bestimmt den Abzug der anderen: Jedes Plättchen, das du auslässt, kostet die größeren 3. Springe weit und nimm nur, was immer wieder zahlt, etwa Iona Abbey, einen Jahrmarkt und eine Taverne. Hebe einen Zug für Loch Oich auf.
challenge-broad-acres-idea = Ein Plättchen mehr kostet 3, lohnt sich also, wenn sein Zug 4 bringt. Lege die Große Metzgerei und die Tavernen zusammen, dann rechnet sich daneben selbst ein fades Plättchen.
challenge-full-basket-idea = Der Große Jahrmarkt zahlt 12 für alle fünf Rohstoffe. Er liegt an der Straße: Halte ein Clanmitglied an einem Ende deiner Straße und Münzen für das, was fehlt. Mit Loch Ness öffnest du ihn erneut.
challenge-full-purse-idea = Der Markt zahlt nur, was jemand dort ausgegeben hat. Sobald ein Gegner gekauft hat, verkaufe diesen Rohstoff zum hohen Preis. Nimm Plättchen, die nichts kosten oder die dein Vorrat bezahlt.
challenge-grand-tour-idea = Jede Karte, die du nimmst, fehlt Gimbal. Halte Holz und Stein für die Burgen und die Abtei bereit, und für die Lochs ein Clanmitglied an einem Ende deines Flusses.
challenge-the-monster-idea = Nur ein Plättchen außer Reichweite zählt: Baue also fern von deinem Jahrmarkt. Mache kleine Schritte für viele Züge und lege an Erzeuger an, damit du jedes Mal drei verschiedene Rohstoffe hast.
challenge-home-grown-idea = Jede behaltene Münze ist ein Punkt, und keine erreicht Piston über den Markt. Nimm die kostenlosen Erzeuger, bezahle eine Taverne mit deinem Fass und prüfe vor jeder Zahlung, ob sie einen Kauf enthält.
challenge-the-laird-idea = Duart zahlt 3 je Dorf, Iona 2 je gelbem und Morar 2 je grünem Plättchen, auch für die, die du schon hast. Die beiden anderen Karten bringen mehr als jedes Dorf: Hole sie zuerst.
challenge-one-great-turn-idea = Loch Oich aktiviert einmal dein ganzes Gebiet. Sammle bis dahin Plättchen, die punkten, darunter beide Tavernen, spare Rohstoffe für deine Jahrmärkte und halte ein Flussende in Reichweite.
challenge-crowded-glen-idea = Zu fünft hat fast immer jemand nichts, also zahlt eine Wertung für alles, was du hast. Noch hat niemand viele Karten, und drei Lochs bringen dir dort die Führung. Nimm zuerst nahe Plättchen, etwa die Metzgerei für deine Rinder.
challenge-not-a-drop-idea = Ein Vorsprung bringt höchstens 8, wie groß er auch ist: Dynamos nächste Fässer sind wenig wert. Lass Brennereien und Donan Castle liegen, baue bei deinen Jahrmärkten und antworte mit Häuptlingen.
challenge-clean-sweep-idea = Burgen zählen zweifach, am besten Castle of Mey: eine Karte, und jeder Häuptling doppelt. Die Lochs sind billige Karten. Brenne ab und zu, gerade genug für ein Fass Vorsprung.
challenge-last-to-leave-idea = Am Ende bringt ein Clanmitglied nichts, ein Häuptling vielleicht schon. Zähle die Plättchen: Dein letzter Zug muss so viele Dörfer und Burgen aktivieren, wie du Mitglieder hast. Cawdor Castle bringt drei Mützen.
challenge-village-by-village-idea = Mit Duart Castle bezahlt ein Dorf seinen Platz selbst und bringt noch einen Häuptling. Nimm Loch Ness für deinen Mittleren Jahrmarkt, dann Duart, dann jedes Dorf, das kommt.
challenge-photo-finish-idea = Der Krämerladen zahlt 8 für drei beliebige Rohstoffe, auch gekaufte, und du hast die Münzen. Nimm die Taverne, dann den Krämerladen, und lege jedes weitere Plättchen daneben.
challenge-the-summit-idea = Du führst beim Whisky, und Castle of Mey hält Zenith bei den Häuptlingen vorn, also müssen es Karten sein. Loch Shiel und Cawdor Castle sind zwei weitere. Nimm zuerst nahe Plättchen, aber erreiche beide vor den anderen.
challenge-first-statues-idea = Eine Statue braucht ein Holz und einen Trupp auf einem Vulkanplatz. Drei Arbeiter der Stärke 3 auf den Feldern ernähren neun. Schicke ein, zwei andere zu einem Baum und den Rest zum Vulkan: Holz lässt sich noch in derselben Runde nutzen.
challenge-timber-idea = Ein Arbeiter allein an einem Baum nimmt ihn, so schwach er auch ist. Verteile deine Einser auf die Bäume, die Bobbin frei lässt, und setze sie spät, wenn du gesehen hast, wohin er geht.
challenge-colossus-idea = Arbeiter, die du nicht zurückholst, bleiben am Vulkan: Ein Trupp kann über zwei Runden wachsen, und ein Tausch macht dort aus einer 1 eine 3. Biete in den letzten Runden genug, um die Umsturzkarten selbst zu nehmen.
challenge-after-you-idea = Zwei Karten, die du nicht bietest, sind ein neuer Arbeiter: ein Punkt und mehr Kraft am Vulkan. Als Zweiter setzt du zudem zuletzt ein. Biete nur, wenn eine ausliegende Karte viel besser ist als die anderen.
challenge-hungry-season-idea = Überfallen darfst du nur, wenn dir Nahrung fehlt: Lass absichtlich so viel fehlen, wie du Überfälle hast. Behalte Zahlenkarten, die zu Rivets offenen Arbeitern im Wald und am Vulkan passen: Die treffen sicher.
challenge-call-the-bluff-idea = Fuses verdeckte Arbeiter im Wald sind meist Einser, eine 2 genügt also oft. Ernähre erst deinen Clan, warte, bis Fuse einen Baum beansprucht, und stelle dich dazu. Als Vogelmann gewinnst du auch Gleichstände.
challenge-no-fields-idea = Drei Boote ernähren höchstens neun, und nur mit einer 3 in jedem: Schicke die Stärksten aufs Meer. Bekomme nur Nachwuchs, den du ernähren kannst, decke Lücken mit einem Überfall und überlass Gimbal kein Feuer.
challenge-many-hands-idea = Felder sind knapp: Halte sie mit Dreiern und nimm die Erosionskarten, um Pistons zu veröden. Wer am letzten Rundenende geboren wird, muss nie essen: Spare Kartenpaare dafür auf.
challenge-the-avenue-idea = Das ist etwa eine pro Runde: Sei nie ohne Holz und lass deinen Trupp am Vulkan. Eine niedrige Statue zählt hier so viel wie eine hohe. Biete auf jede Umsturzkarte, sonst nutzt Quartz sie.
challenge-broad-daylight-idea = Wo nichts verborgen ist, gewinnt einen Baum, wer zuletzt einsetzt, und zwar knapp. Setze erst Bauern und Bildhauer ein, halte einen starken Arbeiter für den Wald zurück und denke daran: Kein Überfall muss fehlgehen.
challenge-what-stands-idea = Eine Umsturzkarte kostet hier eine ganze Statue, und sie geht an den, der anfängt. Biete wenig, bis eine ausliegt, und dann so viel wie nötig. Mache bis dahin jede Runde aus deinem Holz eine Statue.
challenge-sails-in-sight-idea = Zenith hat nur eine Karte: Ein kleines Gebot bringt dir die Umsturzkarte. Behalte genug für die nächste. Beim letzten Mahl kostet ein Verhungerter nur 1, am Vulkan kann er 3 wert sein.
