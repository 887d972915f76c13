## The tiles' names

gm-kind-village = Village
gm-kind-forest = Forêt
gm-kind-quarry = Carrière
gm-kind-meadow = Pré
gm-kind-pasture = Pâturage
gm-kind-field = Champ
gm-kind-distillery = Distillerie
gm-kind-sheep-butcher = Boucherie ovine
gm-kind-cattle-butcher = Boucherie bovine
gm-kind-mixed-butcher = Grande boucherie
gm-kind-small-fair = Petite foire
gm-kind-middle-fair = Foire moyenne
gm-kind-large-fair = Grande foire
gm-kind-grocer = Épicerie
gm-kind-bridge = Pont
gm-kind-tavern = Taverne
gm-kind-large-tavern = Grande taverne
gm-kind-castle-stalker = Château de Stalker
gm-kind-castle-moil = Château de Moil
gm-kind-armadale-castle = Château d’Armadale
gm-kind-castle-of-mey = Château de Mey
gm-kind-duart-castle = Château de Duart
gm-kind-donan-castle = Château de Donan
gm-kind-cawdor-castle = Château de Cawdor
gm-kind-iona-abbey = Abbaye d’Iona
gm-kind-loch-lochy = Loch Lochy
gm-kind-loch-morar = Loch Morar
gm-kind-loch-ness = Loch Ness
gm-kind-loch-shiel = Loch Shiel
gm-kind-loch-oich = Loch Oich

## What a tile does

gm-help-village = Arrive avec un membre du clan, et donne un point de déplacement à chaque activation.
gm-help-castle = Fonctionne comme un village, et vient avec une carte. { $card }
gm-help-loch = Ne s’active jamais, mais vient avec une carte. { $card }
gm-help-abbey = Produit une ressource au choix à chaque activation, et vient avec une carte. { $card }
gm-help-produce = Produit { $resource ->
    [wood] un bois
    [stone] une pierre
    [sheep] un mouton
    [cattle] un bœuf
   *[grain] un blé
} à chaque activation, et en garde jusqu’à { $limit }.
gm-help-tavern = Donne gratuitement { $points } points à chaque activation.
gm-help-distillery = Arrive avec un tonneau de whisky, et change un blé en un autre tonneau à chaque activation.
gm-help-sheep-butcher = À l’activation, donne { $lesser } points pour un mouton, ou { $most } pour deux.
gm-help-cattle-butcher = À l’activation, donne { $lesser } points pour un bœuf, ou { $most } pour deux.
gm-help-mixed-butcher = À l’activation, donne { $most } points pour un mouton et un bœuf.
gm-help-fair = À l’activation, donne { $lesser } ou { $most } points pour 1 à { $cubes } ressources différentes.
gm-help-grocer = À l’activation, donne { $most } points pour { $cubes } ressources au choix.
gm-help-bridge = À l’activation, donne { $most } points pour un bois et une pierre.

## What a card does

gm-help-card-castle-stalker = Vous recevez un second membre du clan sur le château, et { $tams ->
    [one] { $tams } béret
   *[other] { $tams } bérets
}.
gm-help-card-castle-moil = Vous recevez { $count ->
    [one] { $count } tonneau
   *[other] { $count } tonneaux
} et { $tams ->
    [one] { $tams } béret
   *[other] { $tams } bérets
}.
gm-help-card-armadale-castle = Vous recevez { $count } pièces et { $tams ->
    [one] { $tams } béret
   *[other] { $tams } bérets
}.
gm-help-card-castle-of-mey = Vous recevez { $tams ->
    [one] { $tams } béret
   *[other] { $tams } bérets
}, et à chaque décompte chacun de vos chefs de clan compte pour { $count }.
gm-help-card-duart-castle = À la fin, vous recevez { $count } points par village, celui de départ compris, mais pas les châteaux.
gm-help-card-donan-castle = { gm-help-card-castle-moil }
gm-help-card-cawdor-castle = Vous recevez { $tams } bérets, qui comptent comme des chefs de clan à chaque décompte.
gm-help-card-iona-abbey = À la fin, vous recevez { $count } points par tuile jaune, l’abbaye comprise.
gm-help-card-loch-lochy = Vous recevez aussitôt { $count } ressources au choix, identiques ou non.
gm-help-card-loch-morar = À la fin, vous recevez { $count } points par tuile verte.
gm-help-card-loch-ness = Une fois par tour, vous pouvez activer une tuile de plus, n’importe où, mais aucune deux fois.
gm-help-card-loch-shiel = Vos forêts, carrières, prés, pâturages et champs vides produisent aussitôt, de même que l’abbaye d’Iona si elle est vide.
gm-help-card-loch-oich = Au tour où vous le posez, vous pouvez activer une fois chacune de vos tuiles ; le Loch Ness n’y ajoute rien.

## What a tile costs

gm-help-cost-free = gratuit
gm-help-cost-cubes = coût : { $cubes }
gm-help-cost-two-different = coût : deux ressources différentes
gm-help-cost-barrel = coût : un tonneau
gm-help-cost-person = coût : un membre ou un chef de clan
