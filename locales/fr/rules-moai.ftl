rules-moai-aim = Le jeu en bref
rules-moai-aim-summary = Vous menez un clan de l’île de Pâques. Manche après manche, vous enchérissez pour l’ordre du tour, envoyez vos ouvriers, vous disputez les derniers arbres, sculptez des statues et tâchez de nourrir tout le monde. À l’arrivée de l’Amiral, statues, ouvriers et bois rapportent des points.
rules-moai-aim-ours = La manche et le décompte suivent un résumé publié des règles, mais les vraies cartes et le plateau n’étaient pas disponibles. Ce qui est marqué comme ce paragraphe est notre création ; les règles et les nombres sans marque sont publiés.
rules-moai-aim-hand = Vous commencez avec { $hand } cartes.
rules-moai-aim-hand-changed = Vous commencez avec { $hand } cartes dans cette variante. Les règles publiées en donnent { $published }.
rules-moai-aim-reserve = Votre réserve compte au départ { $starting } ouvriers de force 1, 2 et 3. { $supply } autres attendent dans votre stock, où vont aussi les morts.
rules-moai-aim-workers = En tout, un clan a { $workers } ouvriers de force 1, 2 et 3.
rules-moai-aim-secrets = Mains, réserves et stocks sont secrets, de même que les enchères tant qu’il en manque, et la force d’un ouvrier face cachée. Tout le reste est public, défausse comprise.
rules-moai-bid = 1. Enchérir pour l’ordre du tour
rules-moai-bid-draw = On pioche une carte Époque de plus qu’il n’y a de joueurs. Pour chaque symbole de bois, un bois pousse dans la forêt.
rules-moai-bid-order = Chacun mise en secret autant de cartes qu’il veut, ou aucune ; toutes sont révélées puis défaussées. La plus forte somme joue en premier. L’Homme-oiseau, au départ le joueur de la place 1, départage les ex æquo, mais passe après eux s’il en fait partie. Le premier joueur devient alors l’Homme-oiseau.
rules-moai-bid-rulings = Une carte Raid vaut 0 dans une enchère. Le bois pousse sur la première case de forêt qui n’en a pas ; s’il n’y en a aucune, il est perdu.
rules-moai-epoch = 2. Prendre une carte Époque
rules-moai-epoch-choose = Dans l’ordre du tour, chacun prend une des cartes ; le reste est défaussé. Une catastrophe frappe aussitôt la cible choisie par qui la prend. S’il existe une cible, il faut en choisir une.
rules-moai-epoch-effects = Les effets ci-dessous sont les nôtres. L’érosion est sans effet quand il ne reste que { $spare } champs intacts de plus que de joueurs.
rules-moai-place = 3. Placer ses ouvriers
rules-moai-place-turns = À tour de rôle, chacun place un ouvrier, jusqu’à ce que toutes les réserves soient vides. Si la vôtre l’est, passez ou échangez deux de vos ouvriers sur des cases différentes. Chacun garde sa face, mais celui qui arrive dans un champ est révélé. Tous les champs comptent pour une seule case, de même que vos pirogues.
rules-moai-place-rulings = Tous les ouvriers doivent être placés. Un ouvrier révélé le reste jusqu’à son retour en réserve.
rules-moai-place-ruined = À deux, trois, quatre et cinq, { $ruined } champs sont ruinés dès le départ.
rules-moai-place-ruined-changed = À deux, trois, quatre et cinq, { $ruined } champs sont ruinés dès le départ dans cette variante. Les règles publiées en ruinent { $published }.
rules-moai-place-spaces = La forêt compte { $forest } cases et le volcan { $volcano }. Il y a { $all } champs : ces parties commencent donc avec { $fields } champs intacts.
rules-moai-work = 4. Abattre les arbres et sculpter
rules-moai-work-forest = Un clan seul sur une case de forêt en prend le bois, sans montrer ses ouvriers. À plusieurs, tous sont révélés et le plus fort total l’emporte ; l’Homme-oiseau tranche les égalités.
rules-moai-work-volcano = Puis, dans l’ordre du tour, vous pouvez payer un bois pour révéler vos ouvriers d’une case du volcan, et prendre la plus haute statue libre qui ne dépasse pas leur force totale.
rules-moai-work-rulings = Rien n’est révélé sur une case de forêt sans bois. Chaque case du volcan sculpte une fois par manche.
rules-moai-work-count = Il y a { $count } statues.
rules-moai-work-statues = Elles ont pour hauteurs { $heights }.
rules-moai-food = 5. Nourrir son clan
rules-moai-food-count = Votre nourriture est la force totale de vos fermiers et pêcheurs. Chacun de vos ouvriers sur l’île mange 1, où qu’il soit.
rules-moai-food-hunger = Pour chaque nourriture manquante, perdez un ouvrier de votre choix, ou lancez un raid : défaussez un Raid et une carte numérotée, et désignez un adversaire. Il perd un ouvrier de cette force dans la forêt ou au volcan, s’il en a un.
rules-moai-food-rulings = Les clans mangent dans l’ordre du tour, et leurs pêcheurs sont révélés. Le manque se compte une seule fois, quand vient votre tour de manger. La victime d’un raid choisit l’ouvrier perdu.
rules-moai-upkeep = 6. Entretien
rules-moai-upkeep-withdraw = Dans l’ordre du tour, recevez autant de cartes et reprenez en réserve autant d’ouvriers que l’indique votre carte Époque. Répartissez-les : chacun vient d’une zone qui en a rendu le moins jusque-là. Les autres restent en place.
rules-moai-upkeep-birth = Vous pouvez défausser des paires de cartes numérotées. Chaque paire fait passer de votre stock à votre réserve un ouvrier de la plus petite valeur, s’il y en a un.
rules-moai-upkeep-boat = Si vous avez pris une carte Pirogue à cette manche, vous pouvez la construire pour un bois. Sinon, elle est défaussée.
rules-moai-upkeep-rulings = Naissances et pirogue se font dans l’ordre voulu. Une pioche vide est reformée avec la défausse. Un clan sans ouvrier joue toujours ses tours, et peut avoir des naissances.
rules-moai-end = La fin
rules-moai-end-score = La manche où l’Amiral est pioché est la dernière. Une statue debout vaut alors sa hauteur, chaque ouvrier vivant { $worker } et chaque bois { $wood }. Le plus de points l’emporte.
rules-moai-end-admiral = Une autre carte est piochée à la place de l’Amiral, tant qu’il en reste. S’il arrive seul, la manche se joue sans carte Époque : personne ne reçoit de cartes ni ne reprend d’ouvriers.
rules-moai-end-tie = À égalité, la plus haute statue debout l’emporte ; sinon, la victoire est partagée.
rules-moai-cards = Les cartes Rapa Nui
rules-moai-cards-count = Le paquet compte { $count } cartes.
rules-moai-cards-kinds = { $whose ->
    [own] Le nombre de cartes de chaque sorte a été choisi pour cette partie.
   *[ours] Le nombre de cartes de chaque sorte est notre choix.
}
rules-moai-epochs = Toutes les cartes Époque
rules-moai-epochs-count = Il y a { $count } cartes. On pioche toujours dans la première époque qui en a encore.
rules-moai-epochs-faces = { $whose ->
    [own] Ces cartes ont été choisies pour cette partie. L’effet de chaque sorte reste notre création.
   *[ours] Ce que montre chaque carte, et son époque, sont notre choix.
}

## Figures

rules-moai-figure-forest = Face cachée. Une case accueille tous les ouvriers de tous les clans, et un bois au plus.
rules-moai-figure-volcano = Face cachée. Une case accueille autant d’ouvriers que voulu, d’un seul clan.
rules-moai-figure-fields = Face visible. Chaque champ intact accueille un fermier.
rules-moai-figure-boats = Face cachée. Chaque pirogue que vous avez construite accueille un de vos pêcheurs.
rules-moai-figure-wood = Le bois qui pousse quand la carte est piochée.
rules-moai-figure-cards = Les cartes reçues à l’entretien.
rules-moai-figure-withdraw = Les ouvriers repris à l’entretien.
rules-moai-figure-statue = Des ouvriers de force 3, 2 et 1 et un bois font une statue de hauteur 6.
rules-moai-copies = { $name } ({ $count } dans le paquet)
rules-moai-epoch-number = Époque { $epoch }

## The sets of numbers

moai-numbers = Valeurs
moai-numbers-standard = Standard
moai-numbers-standard-detail = Le jeu standard garde toutes les valeurs publiées, comme les 5 cartes de départ. Le reste est de nous, ajusté pour une partie équilibrée.
moai-numbers-tuned = Ajustées
moai-numbers-tuned-detail = Le jeu ajusté est une variante qui change deux valeurs publiées : 6 cartes de départ au lieu de 5, et moins de champs ruinés. Le reste est de nous.
moai-numbers-plain = De base
moai-numbers-plain-detail = Le jeu de base garde toutes les valeurs publiées. Le reste est notre première version, avec moins de nourriture et plus de raids.

moai-numbers-own-detail = Ces valeurs diffèrent du jeu « { $base } ». L’effet des catastrophes reste notre création.
rules-moai-end-fallen = { $fallen ->
    [nothing] Une statue tombée ne vaut rien. Une critique du vrai jeu dit que les statues sont détruites.
   *[half] Une statue tombée vaut la moitié de sa hauteur, arrondie à l’inférieur. Aucune source ne donne cette moitié, et une critique du vrai jeu dit que les statues sont détruites. Dans « Ma boîte », vous pouvez la compter pour rien.
}
moai-entry-workers = Ouvriers d’un clan, de force 1, 2 et 3
moai-entry-starting-workers = Ouvriers de départ, de force 1, 2 et 3
moai-entry-cards = Cartes Rapa Nui 1, 2, 3 et Raid
moai-entry-starting-hand = Cartes en main au départ
moai-entry-forest-spaces = Cases de forêt
moai-entry-volcano-spaces = Cases du volcan
moai-entry-fields = Champs
moai-entry-ruined-fields = Champs ruinés au départ, de 2 à 5 joueurs
moai-entry-spare-fields = L’érosion s’arrête quand il reste autant de champs de plus que de joueurs
moai-change = { $what } : { $own } (au lieu de { $usual })
moai-change-fallen = Une statue tombée ne vaut rien
moai-change-statues = { $count ->
    [0] Aucune statue
    [one] Une statue, de hauteur { $heights }
   *[other] { $count } statues, de hauteurs { $heights }
}
moai-change-epoch-cards = Cartes Époque : { $count }{ $new ->
    [0] { "" }
    [one] , dont { $new } modifiée ou nouvelle
   *[other] , dont { $new } modifiées ou nouvelles
}
