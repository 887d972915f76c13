## The tiles' names

gm-kind-village = Dorf
gm-kind-forest = Wald
gm-kind-quarry = Steinbruch
gm-kind-meadow = Wiese
gm-kind-pasture = Weide
gm-kind-field = Feld
gm-kind-distillery = Brennerei
gm-kind-sheep-butcher = Schafmetzgerei
gm-kind-cattle-butcher = Rindermetzgerei
gm-kind-mixed-butcher = Große Metzgerei
gm-kind-small-fair = Kleiner Jahrmarkt
gm-kind-middle-fair = Mittlerer Jahrmarkt
gm-kind-large-fair = Großer Jahrmarkt
gm-kind-grocer = Krämerladen
gm-kind-bridge = Brücke
gm-kind-tavern = Taverne
gm-kind-large-tavern = Große Taverne
gm-kind-castle-stalker = Castle Stalker
gm-kind-castle-moil = Castle Moil
gm-kind-armadale-castle = Armadale Castle
gm-kind-castle-of-mey = Castle of Mey
gm-kind-duart-castle = Duart Castle
gm-kind-donan-castle = Donan Castle
gm-kind-cawdor-castle = Cawdor Castle
gm-kind-iona-abbey = Iona Abbey
gm-kind-loch-lochy = Loch Lochy
gm-kind-loch-morar = Loch Morar
gm-kind-loch-ness = Loch Ness
gm-kind-loch-shiel = Loch Shiel
gm-kind-loch-oich = Loch Oich

## What a tile does

gm-help-village = Bringt ein Clanmitglied mit und gibt beim Aktivieren einen Bewegungspunkt.
gm-help-castle = Wirkt wie ein Dorf und bringt eine Karte mit. { $card }
gm-help-loch = Wird nie aktiviert, bringt aber eine Karte mit. { $card }
gm-help-abbey = Liefert beim Aktivieren einen Rohstoff deiner Wahl und bringt eine Karte mit. { $card }
gm-help-produce = Liefert beim Aktivieren { $resource ->
    [wood] ein Holz
    [stone] einen Stein
    [sheep] ein Schaf
    [cattle] ein Rind
   *[grain] ein Getreide
} und fasst bis zu { $limit }.
gm-help-tavern = Gibt beim Aktivieren umsonst { $points } Punkte.
gm-help-distillery = Bringt ein Fass Whisky mit und macht beim Aktivieren aus einem Getreide ein weiteres Fass.
gm-help-sheep-butcher = Gibt beim Aktivieren { $lesser } Punkte für ein Schaf oder { $most } für zwei.
gm-help-cattle-butcher = Gibt beim Aktivieren { $lesser } Punkte für ein Rind oder { $most } für zwei.
gm-help-mixed-butcher = Gibt beim Aktivieren { $most } Punkte für ein Schaf und ein Rind.
gm-help-fair = Gibt beim Aktivieren { $lesser } oder { $most } Punkte für 1 bis { $cubes } verschiedene Rohstoffe.
gm-help-grocer = Gibt beim Aktivieren { $most } Punkte für { $cubes } beliebige Rohstoffe.
gm-help-bridge = Gibt beim Aktivieren { $most } Punkte für ein Holz und einen Stein.

## What a card does

gm-help-card-castle-stalker = Du erhältst ein zweites Clanmitglied auf der Burg und { $tams ->
    [one] { $tams } Mütze
   *[other] { $tams } Mützen
}.
gm-help-card-castle-moil = Du erhältst { $count ->
    [one] { $count } Fass
   *[other] { $count } Fässer
} und { $tams ->
    [one] { $tams } Mütze
   *[other] { $tams } Mützen
}.
gm-help-card-armadale-castle = Du erhältst { $count } Münzen und { $tams ->
    [one] { $tams } Mütze
   *[other] { $tams } Mützen
}.
gm-help-card-castle-of-mey = Du erhältst { $tams ->
    [one] { $tams } Mütze
   *[other] { $tams } Mützen
}, und bei jeder Wertung zählt jeder deiner Häuptlinge { $count }-fach.
gm-help-card-duart-castle = Am Ende erhältst du { $count } Punkte je Dorf, auch für das Startdorf, nicht aber für Burgen.
gm-help-card-donan-castle = { gm-help-card-castle-moil }
gm-help-card-cawdor-castle = Du erhältst { $tams } Mützen, die bei jeder Wertung wie Häuptlinge zählen.
gm-help-card-iona-abbey = Am Ende erhältst du { $count } Punkte je gelbes Plättchen, auch für die Abtei.
gm-help-card-loch-lochy = Du erhältst sofort { $count } beliebige Rohstoffe, gleiche oder verschiedene.
gm-help-card-loch-morar = Am Ende erhältst du { $count } Punkte je grünes Plättchen.
gm-help-card-loch-ness = Einmal pro Zug darfst du ein weiteres Plättchen aktivieren, egal wo, aber keines zweimal.
gm-help-card-loch-shiel = Deine leeren Wälder, Steinbrüche, Wiesen, Weiden und Felder liefern sofort, ebenso eine leere Iona Abbey.
gm-help-card-loch-oich = In dem Zug, in dem du ihn legst, darfst du jedes deiner Plättchen einmal aktivieren; Loch Ness bringt dann nichts dazu.

## What a tile costs

gm-help-cost-free = kostenlos
gm-help-cost-cubes = kostet { $cubes }
gm-help-cost-two-different = kostet zwei verschiedene Rohstoffe
gm-help-cost-barrel = kostet ein Fass
gm-help-cost-person = kostet ein Clanmitglied oder einen Häuptling
