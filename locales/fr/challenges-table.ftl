## What a star asks

need-win = Gagner la partie
need-lead = Gagner d’au moins { $count } points
need-tiles-limit = Finir avec { $count } tuiles au plus
need-fewer-tiles = { $count ->
    [1] Finir avec moins de tuiles que votre adversaire
   *[other] Finir avec au moins { $count } tuiles de moins que votre adversaire
}
need-more-tiles = Finir avec au moins { $count } tuiles de plus que votre adversaire
need-barrels-limit = Finir sans aucun tonneau
need-barrel-lead = { $count ->
    [1] Finir avec le plus de tonneaux
   *[other] Finir avec au moins { $count } tonneaux d’avance
}
need-chieftain-lead = { $count ->
    [1] Finir avec le plus de chefs, bérets compris
   *[other] Finir avec au moins { $count } chefs d’avance, bérets compris
}
need-card-lead = { $count ->
    [1] Finir avec le plus de cartes
   *[other] Finir avec au moins { $count } cartes d’avance
}
need-areas-led = { $count ->
    [1] Finir seul en tête en tonneaux, chefs ou cartes
   *[other] Finir seul en tête dans { $count } domaines : tonneaux, chefs, cartes
}
need-coins = Finir avec au moins { $count } pièces
need-members-limit = Finir sans aucun membre du clan sur vos tuiles
need-card-points = Marquer { $count } points avec Duart, Iona et Morar
need-fair-points = Marquer { $count } points aux foires
need-butcher-points = Marquer { $count } points en boucherie
need-tavern-points = Marquer { $count } points aux tavernes
need-ness-points = Marquer { $count } points grâce au Loch Ness
need-best-trade = Marquer { $count } points en un seul échange
need-best-turn = Marquer { $count } points avec les activations d’un tour
need-busiest-turn = Activer { $count } tuiles en un tour
need-bought-limit = { $count ->
    [0] Ne rien acheter au marché
    [1] Acheter une ressource au plus
   *[other] Acheter { $count } ressources au plus
}
need-statues = Finir avec { $count } statues debout
need-tallest = Finir avec une statue debout de hauteur { $count } ou plus
need-workers = Finir avec au moins { $count } ouvriers
need-starved-limit = { $count ->
    [0] Ne laisser personne mourir de faim
    [1] Perdre un ouvrier au plus par la faim
   *[other] Perdre { $count } ouvriers au plus par la faim
}
need-wood-taken = Prendre { $count } bois en forêt
need-fights-won = Remporter { $count } arbres disputés
need-raids = { $count ->
    [1] Réussir un raid
   *[other] Réussir { $count } raids
}
need-cards-bid-limit = { $count ->
    [0] Ne jamais miser de carte
    [1] Miser une carte au plus en tout
   *[other] Miser { $count } cartes au plus en tout
}
need-births = Faire naître { $count } ouvriers
need-carved = Sculpter { $count } statues
need-toppled = { $count ->
    [1] Renverser une statue adverse
   *[other] Renverser { $count } statues adverses
}

## How far it has come, in a few letters

gauge-towards = { $what } { $now }/{ $bound }
gauge-within = { $what } { $now } (max. { $bound })
gauge-ahead = { $count } d’avance
gauge-behind = { $count } de retard
gauge-level = À égalité
gauge-lead = Avance
gauge-tiles = Tuiles
gauge-fewer-tiles = Tuiles en moins
gauge-more-tiles = Tuiles en plus
gauge-barrels = Tonneaux
gauge-barrel-lead = Avance en tonneaux
gauge-chieftain-lead = Avance en chefs
gauge-card-lead = Avance en cartes
gauge-areas-led = En tête
gauge-coins = Pièces
gauge-members = Membres
gauge-card-points = Points de cartes
gauge-fair-points = Aux foires
gauge-butcher-points = En boucherie
gauge-tavern-points = Aux tavernes
gauge-ness-points = Par le Loch Ness
gauge-best-trade = Meilleur échange
gauge-best-turn = Meilleur tour
gauge-busiest-turn = En un tour
gauge-bought = Achats
gauge-statues = Debout
gauge-tallest = Plus haute
gauge-workers = Ouvriers
gauge-starved = Morts de faim
gauge-wood-taken = Abattus
gauge-fights-won = Duels gagnés
gauge-raids = Raids
gauge-cards-bid = Cartes misées
gauge-births = Naissances
gauge-carved = Sculptées
gauge-toppled = Renversées

## The ideas

challenge-market-day-idea = Une foire paie 1, 3 et 5 points pour une, deux et trois ressources différentes. Elle ouvre dès que vous posez une tuile à côté : bâtissez autour, et achetez la sorte qui manque.
challenge-less-is-more-idea = Chaque tuile de plus que le plus petit territoire coûte 3 points. Sautez loin vers les tuiles qui rapportent, et laissez Pip jouer entre-temps.
challenge-prime-cuts-idea = Une boucherie paie 2 points par bête, pour deux au plus. Posez vos tuiles de façon à activer le troupeau et la boucherie, et achetez la seconde bête quand elle est bon marché.
challenge-first-statues-idea = Une statue demande un bois et une équipe sur une case du volcan. La forêt passe avant : un arbre abattu peut servir dans la même manche.
