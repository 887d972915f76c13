## Names

moai-island = L’île
moai-zone-forest = Forêt
moai-zone-volcano = Volcan
moai-zone-fields = Champs
moai-zone-boats = Pirogues
moai-space = { $zone ->
    [forest] Forêt { $number }
    [volcano] Volcan { $number }
    [fields] Champs
   *[boats] Pirogues
}
moai-at = { $zone ->
    [forest] en forêt { $number }
    [volcano] au volcan { $number }
    [fields] aux champs
   *[boats] sur une pirogue
}
moai-worker-unseen = un ouvrier face cachée
moai-worker-down = un { $strength } face cachée
moai-worker-up = un { $strength } face visible
moai-card = { $value ->
    [0] un raid
   *[other] un { $value }
}
moai-target-wood = { $name } : bois
moai-target-boat = { $name } : pirogue
moai-target-workers = { $name } : { $space }
moai-target-empty = Champ vide
moai-target-farmer = { $name } : fermier { $strength }
moai-target-statue = { $name } : statue { $height }

## The round

moai-round = Manche { $round } (max. { $rounds })
moai-round-last = Dernière manche
moai-steps = Étapes de la manche
moai-step-bidding = Enchères
moai-step-epoch-cards = Cartes
moai-step-placing = Pose
moai-step-forest = Forêt
moai-step-volcano = Volcan
moai-step-food = Repas
moai-step-upkeep = Entretien
moai-pile-epochs = À venir
moai-pile-discards = Défausse
moai-offer = Cartes Époque proposées

## The position

moai-holds = { $space }.
moai-holds-wood = { $space }, avec du bois.
moai-holds-no-wood = { $space }, sans bois.
moai-holds-fields = { $space } : { $empty ->
    [one] { $empty } libre
   *[other] { $empty } libres
}.
moai-holds-boats = { $space } : { $count ->
    [0] aucune n’est construite
    [one] { $count } construite
   *[other] { $count } construites
}.
moai-holds-workers = { $name } y a { $workers }.
moai-holds-reach = De quoi sculpter une statue de hauteur { $height }.
moai-statues = Statues
moai-to-carve = À sculpter
moai-statues-free = { $count ->
    [0] Statues : toutes sont sculptées
   *[other] Statues à sculpter : { $heights }
}
moai-meal = { $food } de nourriture pour { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
}{ $unseen ->
    [0] { "" }
    [one] , et un pêcheur face cachée
   *[other] , et { $unseen } pêcheurs face cachée
}.
moai-short = { $short ->
    [0] Nourris
   *[other] Manque { $short }
}
moai-still-short = Manque encore { $short }
moai-eaten = A mangé
moai-reserve = Réserve
moai-reserve-worker = Ouvriers de force { $strength }
moai-hand = Main
moai-stack = { $name } : { $count }
moai-clans = Les clans, dans l’ordre du tour
moai-clan-birdman = Homme-oiseau : tranche les égalités.
moai-clan-goods = { $points ->
    [one] { $points } point
   *[other] { $points } points
}, { $wood } bois et { $boats ->
    [one] { $boats } pirogue
   *[other] { $boats } pirogues
}.
moai-clan-hidden = { $hand ->
    [one] { $hand } carte
   *[other] { $hand } cartes
} en main, { $reserve ->
    [one] { $reserve } ouvrier
   *[other] { $reserve } ouvriers
} en réserve.
moai-clan-standing = Statues debout : { $heights }.
moai-clan-fallen = Statues tombées : { $heights }.
moai-clan-bid = Enchère de la manche : { $total }.
moai-clan-card = Carte Époque : { $card }.
moai-tag-bid = Mise { $total }
moai-tag-sealed = A misé

## Explanations

moai-zone-forest-help = Là où il y a du bois, un clan seul le prend sans rien révéler. Si plusieurs clans s’y trouvent, tous se révèlent et le plus fort total l’emporte.
moai-zone-volcano-help = Chaque case accueille un seul clan. Une fois par manche, pour un bois, ses ouvriers peuvent y sculpter une statue aussi haute que leur force totale.
moai-zone-fields-help = Chaque champ accueille un fermier, face visible, qui rapporte autant de nourriture que sa force.
moai-zone-boats-help = Chacune de vos pirogues porte un pêcheur, qui rapporte autant de nourriture que sa force. Il faut une carte Pirogue et un bois pour en construire une.
moai-statues-help = Pour un bois, vos ouvriers d’une case du volcan prennent la plus haute de ces statues qui ne dépasse pas leur total. Une statue vaut sa hauteur, ou { $fallen ->
    [nothing] rien
   *[half] la moitié
} si elle tombe.
moai-reserve-help = Vos ouvriers au village. Tous sont placés à chaque manche, un par tour. Vos rivaux voient leur nombre, mais pas leur force.
moai-food-help = Chaque ouvrier mange 1 par manche, et toute la réserve doit être placée avant le repas. Pour chaque unité de nourriture manquante, vous perdez un ouvrier ou jouez un raid.
moai-discards-help = Il reste { $deck ->
    [one] { $deck } carte
   *[other] { $deck } cartes
} dans la pioche. Quand elle est épuisée, celles-ci sont mélangées pour en former une nouvelle.
moai-epochs-title = Cartes Époque à venir
moai-epochs-help = { $count ->
    [0] Toutes les cartes ont été piochées.
   *[other] Elles sont piochées au hasard, une époque après l’autre. Touchez une carte pour la lire.
}
moai-epoch = Époque { $epoch }

## What is being decided

moai-desk = Votre coup
moai-ask-bid = Misez pour l’ordre du tour
moai-ask-bid-detail = Touchez des cartes de votre main. La plus forte somme choisit d’abord ; toute mise est perdue.
moai-bid-made = Votre mise est faite : { $total }
moai-ask-rank = Qui vient ensuite ?
moai-ask-rank-detail = Ces clans ont misé autant. En tant qu’Homme-oiseau, vous les départagez.
moai-ask-choose = Prenez une carte Époque
moai-ask-choose-detail = Touchez-en une pour la lire. Ses nombres : bois poussé, cartes reçues, ouvriers repris.
moai-ask-take = { $card } : prendre cette carte ?
moai-ask-no-target = { $card } : aucune cible possible
moai-ask-target = { $card } : choisissez la cible
moai-ask-lose = Choisissez l’ouvrier perdu
moai-ask-sickness-detail = { $name } a envoyé la maladie à vos ouvriers { $at }.
moai-ask-raided-detail = { $name } mène un raid contre un de vos ouvriers de force { $strength }.
moai-ask-place = Placez un ouvrier (encore { $left })
moai-ask-place-detail = Choisissez-en un dans votre réserve, puis touchez une case qui brille.
moai-ask-queue = { $left ->
    [0] Votre file est complète
   *[other] Préparez vos poses (encore { $left })
}
moai-ask-queue-detail = Elles sont jouées tour à tour, et s’arrêtent à la première devenue impossible.
moai-ask-early-queue = En attendant, vous pouvez préparer votre file.
moai-queue-stopped = Votre file s’est arrêtée : { $reason }.
moai-ask-swap = Passez, ou échangez deux ouvriers
moai-ask-swap-detail = Votre réserve est vide, et d’autres placent encore.
moai-ask-swap-with = Échanger { $worker } { $at }
moai-ask-swap-with-detail = Choisissez l’autre ouvrier. Celui qui entre dans un champ est révélé.
moai-ask-award = À qui va le bois { $at } ?
moai-ask-award-detail = Ces clans y sont de force égale. En tant qu’Homme-oiseau, vous décidez.
moai-ask-carve = Sculpter une statue ?
moai-ask-carve-detail = Chacune coûte un bois, et vous en avez { $wood }. Les sculpteurs sont révélés.
moai-ask-feed = Il vous manque { $hunger } de nourriture
moai-ask-feed-detail = Pour chaque unité, perdez un ouvrier, ou jouez un raid avec une carte numérotée.
moai-ask-raid = Un raid contre quel clan ?
moai-ask-raid-detail = Il perd un ouvrier de force { $strength } dans la forêt ou au volcan, s’il en a un.
moai-ask-withdraw = { $left ->
    [one] Reprenez un ouvrier
   *[other] Reprenez { $left } ouvriers
}
moai-ask-withdraw-detail = Ils viennent à parts égales de vos zones, et seront replacés à la manche suivante.
moai-ask-grow = Agrandir votre clan ?
moai-ask-grow-detail = Deux cartes numérotées donnent un ouvrier de la plus petite valeur. Il faudra le nourrir.
moai-warn-boat = Vous pouvez encore construire votre pirogue pour un bois. Si vous finissez votre tour, sa carte est défaussée.
moai-cannot = Pas ici : { $reason }.
moai-waiting-seat = { $due ->
    [bid] { $name } fait son enchère
    [rank] { $name } départage une égalité
    [choose] { $name } prend une carte Époque
    [lose] { $name } doit perdre un ouvrier
    [place] { $name } place ses ouvriers
    [award] { $name } tranche une égalité en forêt
    [carve] { $name } est au volcan
    [feed] { $name } manque de nourriture
    [withdraw] { $name } reprend des ouvriers
   *[grow] { $name } peut agrandir son clan
}
moai-waiting-unnamed = La partie avance toute seule
moai-waiting = { $due ->
    [deal] Distribution des cartes
    [draw] Pioche des cartes Époque
   *[over] L’Amiral a débarqué
}

## Choices

moai-choice-bid = Miser { $total }
moai-choice-lower = Reprendre { $card } ({ $count } dans la mise)
moai-choice-copies = × { $count }
moai-choice-pair = { $lower } + { $higher }
moai-choice-spoken = { $label } : { $meaning }
moai-choice-more = Suite
moai-choice-seat = { $name }
moai-choice-take = La prendre
moai-choice-build = Bateau pour 1 bois
moai-choice-birth = Naissance : { $lower } + { $higher }
moai-choice-raid = Raid avec un { $strength }
moai-choice-back = Retour
moai-choice-begin-queue = Préparer une file
moai-choice-shorten-queue = Ôter le dernier
moai-choice-drop-queue = Annuler la file
moai-choice-queue = Jouer la file ({ $count })
moai-choice-queue-and-pass = Jouer, puis passer
moai-choice-pass-on = Toujours passer
moai-reveal-bids = Les mises sont révélées.
moai-reveal-forest = Les ouvriers de la forêt sont révélés.
moai-reveal-wood = Le bois est réparti.
moai-reveal-meals = Les clans mangent.
moai-idle-questions = Dans Moai : les retraits dont le choix ne change rien.
moai-skip = Avancer

## Moves, as hints name them

moai-move-no-bid = Ne rien miser
moai-move-bid = Miser { $cards }
moai-move-rank = Faire jouer { $name } ensuite
moai-move-choose = Prendre { $card } (cartes : { $cards }, ouvriers : { $withdraw })
moai-move-strike = Prendre { $card } (cartes : { $cards }, ouvriers : { $withdraw }) → { $target }
moai-move-place = Placer un { $strength } { $at }
moai-move-swap = Échanger { $one } { $here } avec { $other } { $there }
moai-move-pass = Passer
moai-move-award = Donner le bois à { $name }
moai-move-carve = Sculpter une statue de hauteur { $height } { $at }
moai-move-lose = Sacrifier { $worker } { $at }
moai-move-raid = Mener un raid contre { $name } avec un { $strength }
moai-move-withdraw = Reprendre { $worker } ({ $space })
moai-move-birth = Défausser { $lower } et { $higher } pour un ouvrier de force { $lower }
moai-move-build = Construire la pirogue
moai-move-end = Finir le tour

## The log

moai-log-round = La manche { $round } commence.
moai-log-remade = La défausse est mélangée et forme une nouvelle pioche.
moai-log-admiral = L’Amiral est en vue : cette manche est la dernière.
moai-log-drawn = Carte Époque piochée : { $card }.
moai-log-grew = Du bois pousse { $at }.
moai-log-forest-full = La forêt est pleine : plus aucun bois ne pousse.
moai-log-dealt = { $name } reçoit { $card }.
moai-log-sealed = { $name } mise en secret.
moai-log-no-bid = { $name } n’a rien misé.
moai-log-bid = { $name } a misé { $total }, avec { $cards }.
moai-log-ranked = { $name } fait jouer { $other } ensuite.
moai-log-order = { $name } est l’Homme-oiseau. Ordre du tour : { $order }.
moai-log-chose = { $name } prend la carte { $card }.
moai-log-fire-wood = { $name } perd un bois dans l’incendie.
moai-log-fire-boat = { $name } perd une pirogue dans l’incendie.
moai-log-sickness = La maladie frappe { $name } { $at }.
moai-log-erosion-empty = L’érosion ruine un champ vide.
moai-log-erosion = L’érosion ruine un champ cultivé par { $name }.
moai-log-topple = { $name } voit tomber sa statue de hauteur { $height }.
moai-log-placed = { $name } place { $worker } { $at }.
moai-log-swapped = { $name } échange { $one } { $here } avec { $other } { $there }.
moai-log-passed = { $name } passe.
moai-log-turned = { $name } révèle { $strengths } { $at }.
moai-log-tied = Les clans { $at } sont à égalité, avec { $total }.
moai-log-wood-alone = { $name } prend le bois { $at }, sans opposition.
moai-log-wood-strongest = { $name } prend le bois { $at } avec { $total }.
moai-log-wood-awarded = L’Homme-oiseau donne à { $name } le bois { $at }.
moai-log-carved = { $name } sculpte une statue de hauteur { $height }.
moai-log-ate = { $name } a { $food } de nourriture pour { $mouths ->
    [one] { $mouths } bouche
   *[other] { $mouths } bouches
}{ $short ->
    [0] { "" }
   *[other] , il en manque { $short }
}.
moai-log-raid = { $name } mène un raid contre { $other } et vise un ouvrier de force { $strength }.
moai-log-raid-missed = { $name } mène un raid contre { $other }, mais ne trouve aucun ouvrier de force { $strength }.
moai-log-lost-sickness = { $name } perd { $worker } { $at }, mort de maladie.
moai-log-lost-hunger = { $name } perd { $worker } { $at }, mort de faim.
moai-log-lost-raid = { $name } perd { $worker } { $at }, victime du raid.
moai-log-returned = { $name } reprend { $worker } ({ $space }).
moai-log-born = { $name } défausse { $cards } : un ouvrier de force { $strength } naît.
moai-log-built = { $name } construit une pirogue.
moai-log-over = L’Amiral débarque, et la partie est terminée.

## The final scoring

moai-tie-broken = La plus haute statue debout départage l’égalité.
moai-score-clan = Clan
moai-score-standing = Statues
moai-score-fallen = Tombées
moai-score-workers = Ouvriers
moai-score-wood = Bois
moai-score-total = Total
moai-score-help = Une statue vaut sa hauteur, { $fallen ->
    [nothing] rien
   *[half] la moitié
} si elle est tombée. Chaque ouvrier vivant vaut 1, chaque bois 2.
moai-chart = Les points, manche par manche
