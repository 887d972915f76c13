## What a star asks

need-win = Gagner la partie
need-lead = Gagner d’au moins { $count } points
need-tiles-limit = Finir avec { $count } tuiles au plus
need-fewer-tiles = { $count ->
    [0] Finir sans plus de tuiles que votre adversaire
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
need-busiest-turn = Activer { $count } tuiles en un tour, sans le Loch Oich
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
gauge-within = { $what } { $now }, max { $bound }
gauge-passed = { $what } { $now }
gauge-ahead = Victoire : { $count } d’avance
gauge-behind = Victoire : { $count } de retard
gauge-level = Victoire : égalité
gauge-lead = Avance
gauge-tiles = Tuiles
gauge-fewer-tiles = Tuiles
gauge-more-tiles = Tuiles
gauge-barrels = Tonneaux
gauge-barrel-lead = Tonneaux
gauge-chieftain-lead = Chefs
gauge-card-lead = Cartes
gauge-areas-led = En tête
gauge-coins = Pièces
gauge-members = Membres
gauge-card-points = Lieux
gauge-fair-points = Foires
gauge-butcher-points = Boucherie
gauge-tavern-points = Tavernes
gauge-ness-points = Loch Ness
gauge-best-trade = Échange
gauge-best-turn = En un tour
gauge-busiest-turn = D’un coup
gauge-bought = Achats
gauge-statues = Debout
gauge-tallest = Plus haute
gauge-workers = Ouvriers
gauge-starved = Affamés
gauge-wood-taken = Abattus
gauge-fights-won = Duels
gauge-raids = Raids
gauge-cards-bid = Misées
gauge-births = Naissances
gauge-carved = Sculptées
gauge-toppled = Renversées

## The ideas

challenge-market-day-idea = Une foire paie 1, 3 et 5 points pour une, deux et trois ressources différentes, chaque fois que vous posez une tuile à côté. Gardez un membre du clan près de la vôtre, achetez la sorte qui manque, et guettez la grande foire.
challenge-less-is-more-idea = Chaque tuile de plus que le plus petit territoire coûte 3 points. Sautez donc vers celles qui rapportent, comme le Loch Morar, l’abbaye d’Iona et le château de Mey, et laissez Pip jouer entre-temps.
challenge-prime-cuts-idea = Votre boucherie bovine est à l’écart. La grande boucherie paie 5 pour un mouton et un bœuf : posez-la près de votre pré, bâtissez tout autour, et achetez la bête qui manque.
challenge-good-neighbours-idea = Cherchez un creux, pas un bord. Bâtissez d’abord des deux côtés de la case à l’ouest de votre foire, et comblez-la en dernier. Une tuile pleine ne produit pas : dépensez ou vendez à temps.
challenge-the-gathering-idea = Le château de Mey compte chaque chef deux fois : sautez-y tout de suite. Chaque village ou château apporte un membre et un point de déplacement : promouvez-les, et n’en gardez qu’un pour bâtir.
challenge-twenty-behind-idea = Cog a des points, mais rien qui en produise. Bâtissez de quoi marquer à chaque tour : la foire moyenne donne 8 pour quatre ressources différentes, et le Loch Ness l’ouvre de partout.
challenge-water-of-life-idea = Une distillerie fait un tonneau d’un blé dès que vous bâtissez à côté : restez-y. Chaque nouvelle distillerie apporte aussi un tonneau, et échappe à Tock. Une taverne vous en coûterait un.
challenge-last-orders-idea = Une taverne coûte un tonneau, puis paie 3 points pour rien dès que vous bâtissez à côté. La deuxième pile en a deux : posez-les côte à côte, et bâtissez là où les deux s’activent.
challenge-twelve-tiles-idea = Le plus petit territoire fixe la pénalité des autres : chaque tuile que vous laissez coûte 3 aux plus grands. Sautez loin, et ne prenez que ce qui paie encore et encore, comme l’abbaye d’Iona, une foire et une taverne. Gardez un tour pour le Loch Oich.
challenge-broad-acres-idea = Une tuile de plus coûte 3 : elle vaut la peine si son tour rapporte 4. Groupez la grande boucherie et les tavernes, et même une tuile banale posée à côté se rembourse.
challenge-full-basket-idea = La grande foire paie 12 pour les cinq ressources. Elle est sur une route : gardez un membre du clan à un bout de la vôtre, et des pièces pour ce qui manque. Le Loch Ness permet de la rouvrir.
challenge-full-purse-idea = Le marché ne paie que ce qu’on y a dépensé. Dès qu’un adversaire a acheté, vendez cette ressource au prix fort. Prenez des tuiles gratuites, ou que votre stock peut payer.
challenge-grand-tour-idea = Chaque carte que vous prenez échappe à Gimbal. Gardez un bois et une pierre pour les châteaux et l’abbaye, et un membre du clan à un bout de votre rivière pour les lochs.
challenge-the-monster-idea = Seule une tuile hors de portée compte : bâtissez loin de votre foire. Faites de petits pas pour jouer souvent, et posez près des tuiles qui produisent, pour avoir trois ressources différentes à chaque fois.
challenge-home-grown-idea = Chaque pièce gardée est un point, et aucune n’arrive à Piston par le marché. Prenez les tuiles gratuites qui produisent, payez une taverne de votre tonneau, et vérifiez que chaque paiement se passe d’achat.
challenge-the-laird-idea = Duart paie 3 par village, Iona 2 par tuile jaune et Morar 2 par verte, y compris celles que vous avez déjà. Les deux autres cartes valent plus qu’un village : prenez-les d’abord.
challenge-one-great-turn-idea = Le Loch Oich active une fois tout votre territoire. D’ici là, réunissez des tuiles qui marquent, dont les deux tavernes, gardez des ressources pour vos foires, et un bout de votre rivière à portée.
challenge-crowded-glen-idea = À cinq, il y a presque toujours quelqu’un à zéro : un décompte paie tout ce que vous avez. Personne n’a encore beaucoup de cartes, et trois lochs vous y mettent en tête. Prenez d’abord les tuiles proches, comme la boucherie pour vos bœufs.
challenge-not-a-drop-idea = Une avance paie 8 au plus, si grande soit-elle : les prochains tonneaux de Dynamo valent peu. Laissez les distilleries et le château de Donan, bâtissez là où vos foires s’activent, et répondez par des chefs.
challenge-clean-sweep-idea = Les châteaux servent deux fois, et celui de Mey mieux que tous : une carte, et chaque chef doublé. Les lochs sont des cartes bon marché. Distillez de temps en temps, juste pour garder un tonneau d’avance.
challenge-last-to-leave-idea = À la fin, un membre du clan ne rapporte rien, un chef peut-être. Comptez les pioches : votre dernier tour doit activer autant de villages et de châteaux qu’il vous reste de membres. Cawdor ajoute trois bérets.
challenge-village-by-village-idea = Avec le château de Duart, un village paie sa place et donne un chef en prime. Prenez le Loch Ness pour votre foire moyenne, puis Duart, puis chaque village qui vient.
challenge-photo-finish-idea = L’épicerie paie 8 pour trois ressources quelconques, même achetées, et vous avez les pièces. Prenez la taverne, puis l’épicerie, et posez à côté toutes les tuiles suivantes.
challenge-the-summit-idea = Vous menez en whisky, et le château de Mey garde Zenith en tête des chefs : ce sera donc les cartes. Le Loch Shiel et le château de Cawdor en font deux de plus. Prenez d’abord les tuiles proches, mais atteignez-les avant les autres.
challenge-first-statues-idea = Une statue demande un bois et une équipe sur une case du volcan. Trois ouvriers de force 3 aux champs en nourrissent neuf. Envoyez-en un ou deux vers un arbre et le reste au volcan : un bois sert dès la manche où il est abattu.
challenge-timber-idea = Un ouvrier seul sur un arbre le prend, si faible soit-il. Répartissez vos 1 sur les arbres que Bobbin laisse, et placez-les tard, après avoir vu où il va.
challenge-colossus-idea = Les ouvriers que vous ne reprenez pas restent au volcan : une équipe peut grandir sur deux manches, et un échange y remplace un 1 par un 3. À la fin, misez assez pour prendre vous-même les cartes Chute.
challenge-after-you-idea = Deux cartes non misées font un nouvel ouvrier : un point, et de la force pour le volcan. Second, vous placez aussi en dernier. Ne misez que si une carte offerte vaut bien mieux que les autres.
challenge-hungry-season-idea = On ne lance un raid qu’en manquant de nourriture : manquez-en exprès, d’autant que vous avez de raids. Gardez des cartes de la force des ouvriers visibles de Rivet en forêt et au volcan : ces raids touchent à coup sûr.
challenge-call-the-bluff-idea = En forêt, les ouvriers cachés de Fuse sont surtout des 1 : un 2 suffit le plus souvent. Nourrissez d’abord votre clan, attendez que Fuse réclame un arbre, puis rejoignez-le. Homme-oiseau, vous gagnez aussi les égalités.
challenge-no-fields-idea = Trois pirogues nourrissent neuf bouches au plus, avec un 3 dans chacune : envoyez les plus forts en mer. Ne faites naître que ceux que vous pouvez nourrir, comblez un manque par un raid, et ne laissez pas les incendies à Gimbal.
challenge-many-hands-idea = Les champs sont rares : tenez-les avec des 3, et prenez les érosions pour ruiner ceux de Piston. Ceux qui naissent au dernier entretien ne mangent jamais : gardez-leur des paires de cartes.
challenge-the-avenue-idea = C’est environ une par manche : ne manquez jamais de bois, et laissez votre équipe au volcan. Ici, une petite statue compte autant qu’une grande. Misez pour chaque carte Chute, sinon Quartz s’en servira.
challenge-broad-daylight-idea = Rien n’étant caché, qui place en dernier gagne un arbre d’un seul point. Placez d’abord fermiers et sculpteurs, gardez un ouvrier fort pour la forêt, et souvenez-vous qu’on voit où frapper par un raid.
challenge-what-stands-idea = Une carte Chute vaut ici toute une statue, et va à qui joue en premier. Misez peu tant qu’aucune n’est offerte, puis autant qu’il le faut. D’ici là, changez votre tas de bois en une statue par manche.
challenge-sails-in-sight-idea = Zenith n’a qu’une carte : une petite mise vous vaut la carte Chute ; gardez de quoi acheter la suivante. Au dernier repas, un ouvrier mort de faim ne coûte que 1, alors qu’au volcan il peut valoir 3.
