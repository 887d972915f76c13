## What a star asks

need-win = Gewinne die Partie
need-lead = Gewinne mit mindestens { $count } Punkten Vorsprung
need-tiles-limit = Habe am Ende höchstens { $count } Plättchen
need-fewer-tiles = { $count ->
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
need-busiest-turn = Aktiviere { $count } Plättchen in einem Zug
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
gauge-within = { $what } { $now } (max. { $bound })
gauge-ahead = { $count } voraus
gauge-behind = { $count } zurück
gauge-level = Gleichauf
gauge-lead = Vorsprung
gauge-tiles = Plättchen
gauge-fewer-tiles = Plättchen weniger
gauge-more-tiles = Plättchen mehr
gauge-barrels = Fässer
gauge-barrel-lead = Fässer voraus
gauge-chieftain-lead = Häuptlinge voraus
gauge-card-lead = Karten voraus
gauge-areas-led = In Führung
gauge-coins = Münzen
gauge-members = Clanmitglieder
gauge-card-points = Kartenpunkte
gauge-fair-points = Jahrmärkte
gauge-butcher-points = Metzgereien
gauge-tavern-points = Tavernen
gauge-ness-points = Mit Loch Ness
gauge-best-trade = Bester Tausch
gauge-best-turn = Bester Zug
gauge-busiest-turn = In einem Zug
gauge-bought = Gekauft
gauge-statues = Stehend
gauge-tallest = Höchste
gauge-workers = Arbeiter
gauge-starved = Verhungert
gauge-wood-taken = Gefällt
gauge-fights-won = Duelle gewonnen
gauge-raids = Überfälle
gauge-cards-bid = Geboten
gauge-births = Geburten
gauge-carved = Gemeißelt
gauge-toppled = Gestürzt

## The ideas

challenge-market-day-idea = Ein Jahrmarkt zahlt 1, 3 und 5 Punkte für einen, zwei und drei verschiedene Rohstoffe. Er öffnet, sooft du ein Plättchen daneben legst: Baue um ihn herum und kaufe die Sorte, die dir fehlt.
challenge-less-is-more-idea = Jedes Plättchen über dem kleinsten Gebiet kostet 3 Punkte. Springe weit zu den Plättchen, die punkten, und lass Pip dazwischen ziehen.
challenge-prime-cuts-idea = Eine Metzgerei zahlt 2 Punkte je Tier, für bis zu zwei. Lege Plättchen so, dass sie Herde und Metzgerei aktivieren, und kaufe das zweite Tier, wenn es billig ist.
challenge-first-statues-idea = Eine Statue braucht ein Holz und einen Trupp auf einem Vulkanplatz. Der Wald kommt zuerst: Ein gefällter Baum lässt sich noch in derselben Runde nutzen.
