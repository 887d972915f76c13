# Why the coach recommends a move in Moai.
moai-why-no-bid = { $pairs ->
    [0] Ne coûte aucune carte.
    [one] Garde une paire de cartes pour une naissance.
   *[other] Garde { $pairs } paires de cartes pour des naissances.
    }
moai-why-empty-bid = Mise 0, et coûte pourtant une carte.
moai-why-bid = { $pairs ->
    [0] Passe avant toute enchère inférieure à { $sum }.
    [one] Passe avant toute enchère inférieure à { $sum } et garde une paire pour une naissance.
   *[other] Passe avant toute enchère inférieure à { $sum } et garde { $pairs } paires pour des naissances.
    }
moai-why-own-wood = Porte votre bois à { $wood }.
moai-why-award = Le bois va à un clan qui a { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-rank = Laisse passer un clan qui a { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-card = Vous donne { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
    } et libère { $withdraw ->
    [one] { $withdraw } ouvrier
   *[other] { $withdraw } ouvriers
    }.
moai-why-boat-card = Permet de construire un bateau et vous donne { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
    }.
moai-why-burn-wood = Brûle du bois d’un rival, à qui il en reste { $wood }.
moai-why-burn-boat = Brûle un bateau d’un clan qui a { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
    } à nourrir.
moai-why-sickness = Prend un ouvrier à un clan qui a { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-erode = Retire { $food } de nourriture à un clan qui a { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
    } à nourrir.
moai-why-topple = Coûte { $points ->
    [one] { $points } point
   *[other] { $points } points
    } à un rival.
moai-why-feed = Porte votre nourriture à { $food }, pour { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
    }.
moai-why-lone-wood = Vise du bois avec une force de { $total }, là où il n’y a encore aucun rival.
moai-why-contest-wood = Dispute du bois avec une force de { $total }, contre environ { $rival }.
moai-why-wait-for-wood = Tient avec une force de { $total } une case où du bois peut pousser.
moai-why-crew = Forme une équipe de force { $total }, assez pour une statue de { $height }.
moai-why-small-crew = Tient une case du volcan avec une force de { $total }, trop peu pour une statue libre.
moai-why-stay = Laisse vos ouvriers en place, avec { $food } de nourriture pour { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
    }.
moai-why-carve = Transforme 1 bois en une statue de { $height }.
moai-why-keep-wood = Garde votre bois ({ $wood }).
moai-why-raid = Sauve un ouvrier par un raid sur un clan qui a { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-crew-left = Y laisse une équipe de force { $total }, assez pour une statue de { $height }.
moai-why-food-left = Laisse { $food } de nourriture pour { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
    }.
moai-why-birth = Un nouvel ouvrier de force { $strength } porte votre clan à { $mouths }.
moai-why-build = { $fields ->
    [0] Fait place à un pêcheur, alors qu’aucun champ n’est libre.
    [one] Fait place à un pêcheur, alors qu’un seul champ est libre.
   *[other] Fait place à un pêcheur, alors que { $fields } champs sont libres.
    }
moai-why-end = Garde { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
    } en main et votre clan à { $mouths }.

moai-coach-round = Manche { $round }
moai-coach-turn = Manche { $round } ({ $step })
moai-coach-horizon = en moyenne après { $round ->
        [next] la prochaine
       *[this] cette
    } manche
moai-coach-statues = Points de statues
moai-coach-wood = Bois
moai-coach-workers = Ouvriers
moai-coach-cards = Cartes
moai-coach-boats = Bateaux
moai-coach-rival = Points du meilleur adversaire
moai-coach-first = Première place dans l’ordre
moai-coach-regrowth = Les deux cases ne diffèrent que par leur numéro : le bois repousse d’abord sur la case nue au plus petit numéro.

moai-coach-short-statues = Les statues ont rapporté à { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } de plus qu’à { $loser } : { $one } contre { $other }.
moai-coach-short-workers = { $winner } a fini avec { $points } { $points ->
        [one] ouvrier
       *[other] ouvriers
    } de plus que { $loser } : { $one } contre { $other }.
moai-coach-short-wood = Le bois restant a rapporté à { $winner } { $points } points de plus qu’à { $loser } : { $one } contre { $other }.

moai-guide-small-crews-title = Sculptez grand
moai-guide-small-crews = Toute statue coûte un bois, quelle que soit sa hauteur. Réunissez une forte équipe sur une case du volcan, et laissez-la sculpter de nouveau.
moai-guide-small-crews-habit = ne posait jamais un troisième ouvrier sur une case du volcan
moai-guide-weak-woodcutters-title = Battez-vous pour le bois
moai-guide-weak-woodcutters = Sans bois, la meilleure équipe ne sculpte rien, et il n’y en a jamais assez pour tous. Envoyez de la force là où un adversaire peut venir.
moai-guide-weak-woodcutters-habit = ne posait que des 1 en forêt
moai-guide-strong-never-farm-title = Aux champs, les forts
moai-guide-strong-never-farm = Un fermier de force 3 se nourrit et en nourrit deux autres, sur un seul champ. Un 1 ne nourrit que lui-même.
moai-guide-strong-never-farm-habit = ne posait jamais de 3 aux champs
moai-guide-no-births-title = Faites grandir le clan
moai-guide-no-births = Maladie, raids et faim déciment un clan. Une paire de fortes cartes donne un ouvrier fort, qui travaille à chaque manche et vaut un point.
moai-guide-no-births-habit = ne faisait jamais naître d’ouvrier
moai-guide-all-in-title = Ne surenchérissez pas
moai-guide-all-in = Toute carte misée est perdue, que vous gagniez ou non, et aurait pu être la moitié d’un ouvrier.
moai-guide-all-in-habit = misait toujours toutes ses cartes numérotées
moai-guide-no-bids-title = Misez quand les cartes comptent
moai-guide-no-bids = Le premier joueur choisit sa carte Époque en premier, et sculpte en premier. Regardez ce qui est offert avant de renoncer.
moai-guide-no-bids-habit = ne misait jamais de carte
