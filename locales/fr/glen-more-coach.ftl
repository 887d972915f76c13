gm-why-both = { $first } { $second }
gm-why-goods = Laisse { $cubes ->
        [one] { $cubes } ressource
       *[other] { $cubes } ressources
    } et { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } en réserve.
gm-why-points = { $points ->
        [one] Marque { $points } point tout de suite.
       *[other] Marque { $points } points tout de suite.
    }
gm-why-coins = { $coins ->
        [one] Rapporte { $coins } pièce.
       *[other] Rapporte { $coins } pièces.
    }
gm-why-final-cards = Ajoute { $points } points au décompte final.
gm-why-ahead = { $lead } d’avance en { $area ->
        [barrels] tonneaux
        [cards] cartes
       *[chieftains] chefs de clan et bérets
    } avant le décompte { $scoring }, soit { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
gm-why-level = Revient à égalité en { $area ->
        [barrels] tonneaux
        [cards] cartes
       *[chieftains] chefs de clan et bérets
    } avant le décompte { $scoring }.
gm-why-behind = Réduit le retard en { $area ->
        [barrels] tonneaux
        [cards] cartes
       *[chieftains] chefs de clan et bérets
    } à { $gap } avant le décompte { $scoring }.
gm-why-again = Permet de rejouer aussitôt.
gm-why-small = { $fewer ->
        [one] Garde { $fewer } tuile de moins que le plus grand territoire.
       *[other] Garde { $fewer } tuiles de moins que le plus grand territoire.
    }
gm-why-denies = Prive un adversaire d’une tuile qui lui vaudrait { $points } points.
gm-why-ness = Ajoute désormais une activation à chaque tour.
gm-why-members = Porte le clan à { $members } membres.

gm-coach-twin = { $turn } { $place ->
        [1] (tuile arrière)
       *[other] (tuile nº { $place })
    }
gm-coach-points = Points tout de suite
gm-coach-coins = Pièces
gm-coach-final-cards = Points de cartes à la fin
gm-coach-area = { $area ->
        [barrels] Tonneaux
        [cards] Cartes
       *[chieftains] Chefs de clan et bérets
    }
gm-coach-scoring = { $count } (rapporte { $points })
gm-coach-area-rival = Points d’un adversaire en { $area ->
        [barrels] tonneaux
        [cards] cartes
       *[chieftains] chefs de clan
    }
gm-coach-leaves = Laissé à un adversaire
gm-coach-tile-worth = { $tile } (vaut { $points })
gm-coach-one-more-turn = Un autre tour avant la fin
gm-coach-again = Un autre tour aussitôt
gm-coach-jump = Cases sautées
gm-coach-cubes = Ressources
gm-coach-other-cubes = Ressources qui diffèrent
gm-coach-members = Membres du clan
gm-coach-line = La { $line ->
        [river] rivière
       *[road] route
    } peut continuer au prochain tour
gm-coach-best-site = Voisins au mieux pour la prochaine tuile
gm-coach-member-at = Un membre du clan se tient en
gm-coach-brings = La tuile apporte ensuite
gm-coach-step = un pas d’un membre du clan
gm-coach-ness = une activation de plus à chaque tour
gm-coach-source = une source de { $resource ->
        [wood] bois
        [stone] pierre
        [sheep] moutons
        [cattle] bœufs
        [grain] blé
       *[any] ressources au choix
    }
gm-coach-income = { $points } points gratuits par activation
gm-coach-outlet = un commerce valant jusqu’à { $points } points
gm-coach-still = un moyen de changer le blé en whisky
gm-coach-ending = Finit par { $one } au lieu d’{ $other }.
gm-coach-ending-alone = Finit par { $one }.
gm-coach-wins-by = une victoire de { $points } { $points ->
        [one] point
       *[other] points
    }
gm-coach-loses-by = une défaite de { $points } { $points ->
        [one] point
       *[other] points
    }
gm-coach-wins-tie = une victoire aux ressources
gm-coach-shares-win = une victoire partagée
gm-coach-loses-tie = une défaite aux ressources

gm-coach-short-area = Aux décomptes, { $area ->
        [barrels] les tonneaux
        [cards] les cartes
       *[chieftains] les chefs de clan et bérets
    } ont rapporté à { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } de plus qu’à { $loser }.
gm-coach-short-trade = Commerces et tavernes ont rapporté à { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } de plus qu’à { $loser }.
gm-coach-short-size = Avoir { $tiles } { $tiles ->
        [one] tuile
       *[other] tuiles
    } de plus que { $winner } a coûté { $points } points à { $loser }.
gm-coach-short-cards = Au décompte final, les lieux spéciaux ont rapporté à { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } de plus qu’à { $loser }.
gm-coach-short-coins = { $winner } a fini avec { $points } { $points ->
        [one] pièce
       *[other] pièces
    } de plus que { $loser }.

gm-guide-long-jumps-title = Les grands sauts coûtent des tours
gm-guide-long-jumps = Chaque tuile sautée est un tour que vous auriez pu jouer, et chaque tour active vos terres. Ne sautez loin que pour un gros lot.
gm-guide-long-jumps-habit = sautait toujours sept cases ou plus
gm-guide-nearest-tile-title = Ne prenez pas toujours la tuile la plus proche
gm-guide-nearest-tile = Chaque tuile de plus que le plus petit territoire coûte 3 points à la fin, et les meilleures vont à qui va les chercher.
gm-guide-nearest-tile-habit = prenait toujours la tuile la plus proche
gm-guide-no-trade-title = Changez les ressources en points
gm-guide-no-trade = Les ressources ne rapportent rien par elles-mêmes. Placez foire, boucherie ou épicerie là où vos prochaines tuiles les activeront encore et encore.
gm-guide-no-trade-habit = évitait les tuiles brunes
gm-guide-no-whisky-title = N’abandonnez pas le whisky
gm-guide-no-whisky = Les tonneaux comptent aux trois décomptes, et une avance de cinq vaut 8 points à chaque fois. Une seule distillerie limite déjà l’avance adverse.
gm-guide-no-whisky-habit = évitait toute tuile donnant un tonneau
gm-guide-no-chieftains-title = Promouvez ceux dont vous pouvez vous passer
gm-guide-no-chieftains = Un ou deux membres du clan suffisent pour bâtir. Les autres marquent comme chefs de clan, à chaque décompte à venir.
gm-guide-no-chieftains-habit = ne nommait jamais de chef de clan
gm-guide-places-title = Les lieux qui gagnent
gm-guide-places = Chaque lieu spécial apporte une carte pour les décomptes, mais certains accompagnent plus souvent la victoire. En { $games } duels entre joueurs artificiels égaux, ceux-ci ont le mieux réussi à leur propriétaire : { $places }.
gm-guide-place = { $tile } ({ $wins } % de victoires)
