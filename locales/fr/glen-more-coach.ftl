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
