## The tiles' names

gm-kind-village = Village
gm-kind-forest = Forest
gm-kind-quarry = Quarry
gm-kind-meadow = Meadow
gm-kind-pasture = Pasture
gm-kind-field = Field
gm-kind-distillery = Distillery
gm-kind-sheep-butcher = Sheep butcher
gm-kind-cattle-butcher = Cattle butcher
gm-kind-mixed-butcher = Master butcher
gm-kind-small-fair = Small fair
gm-kind-middle-fair = Middle fair
gm-kind-large-fair = Large fair
gm-kind-grocer = Grocer
gm-kind-bridge = Bridge
gm-kind-tavern = Tavern
gm-kind-large-tavern = Large tavern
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

gm-help-village = Comes with a clan member, and gives a movement point when activated.
gm-help-castle = Works like a village, and comes with a card. { $card }
gm-help-loch = Is never activated, but comes with a card. { $card }
gm-help-abbey = Yields a resource of your choice when activated, and comes with a card. { $card }
gm-help-produce = Yields one { $resource ->
    [wood] wood
    [stone] stone
    [sheep] sheep
    [cattle] head of cattle
   *[grain] grain
} when activated, and holds up to { $limit }.
gm-help-tavern = Gives { $points } points for free when activated.
gm-help-distillery = Comes with a barrel of whisky, and turns one grain into another barrel when activated.
gm-help-sheep-butcher = When activated, gives { $lesser } points for one sheep, or { $most } for two.
gm-help-cattle-butcher = When activated, gives { $lesser } points for one head of cattle, or { $most } for two.
gm-help-mixed-butcher = When activated, gives { $most } points for one sheep and one head of cattle.
gm-help-fair = When activated, gives { $lesser } or { $most } points for 1 to { $cubes } different resources.
gm-help-grocer = When activated, gives { $most } points for any { $cubes } resources.
gm-help-bridge = When activated, gives { $most } points for one wood and one stone.

## What a card does

gm-help-card-castle-stalker = You get a second clan member on the castle, and { $tams ->
    [one] { $tams } tam
   *[other] { $tams } tams
}.
gm-help-card-castle-moil = You get { $count ->
    [one] { $count } barrel
   *[other] { $count } barrels
} and { $tams ->
    [one] { $tams } tam
   *[other] { $tams } tams
}.
gm-help-card-armadale-castle = You get { $count } coins and { $tams ->
    [one] { $tams } tam
   *[other] { $tams } tams
}.
gm-help-card-castle-of-mey = You get { $tams ->
    [one] { $tams } tam
   *[other] { $tams } tams
}, and at each scoring every chieftain of yours counts as { $count }.
gm-help-card-duart-castle = At the end you get { $count } points for each village, the start village included, castles not.
gm-help-card-donan-castle = { gm-help-card-castle-moil }
gm-help-card-cawdor-castle = You get { $tams } tams, which count as chieftains at each scoring.
gm-help-card-iona-abbey = At the end you get { $count } points for each yellow tile, the abbey included.
gm-help-card-loch-lochy = You get any { $count } resources at once, alike or not.
gm-help-card-loch-morar = At the end you get { $count } points for each green tile.
gm-help-card-loch-ness = Once in each of your turns you may activate one more tile, anywhere, but none twice.
gm-help-card-loch-shiel = Each of your empty forests, quarries, meadows, pastures and fields yields at once, and so does an empty Iona Abbey.
gm-help-card-loch-oich = In the turn that you place it, you may activate every tile of yours once; Loch Ness adds nothing.

## What a tile costs

gm-help-cost-free = free
gm-help-cost-cubes = costs { $cubes }
gm-help-cost-two-different = costs two different resources
gm-help-cost-barrel = costs a barrel
gm-help-cost-person = costs a clan member or a chieftain
