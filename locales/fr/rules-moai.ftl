rules-moai-aim = Le jeu en bref
rules-moai-aim-summary = Vous menez un clan de l’île de Pâques. Manche après manche, vous enchérissez pour l’ordre du tour, envoyez vos ouvriers, vous disputez les derniers arbres, sculptez des statues et tâchez de nourrir tout le monde. À l’arrivée de l’Amiral, statues, ouvriers et bois rapportent des points.
rules-moai-aim-ours = La manche et le décompte suivent un résumé publié des règles, mais les nombres du vrai matériel n’étaient pas disponibles : ceux des ouvriers, cartes, statues et cases sont ici les nôtres.
rules-moai-aim-start = Vous commencez avec { $hand } cartes, et avec { $starting } ouvriers de force 1, 2 et 3 en réserve. { $supply } autres attendent dans votre stock, où vont aussi les morts.
rules-moai-aim-secrets = Mains, réserves et stocks sont secrets, de même que les enchères tant qu’il en manque, et la force d’un ouvrier face cachée. Tout le reste est public, défausse comprise.
rules-moai-bid = 1. Enchérir pour l’ordre du tour
rules-moai-bid-draw = On pioche une carte Époque de plus qu’il n’y a de joueurs. Pour chaque symbole de bois, un bois pousse dans la forêt.
rules-moai-bid-order = Chacun mise en secret autant de cartes qu’il veut, ou aucune ; toutes sont révélées puis défaussées. La plus forte somme joue en premier. L’Homme-oiseau, au départ le joueur de la place 1, départage les ex æquo, mais passe après eux s’il en fait partie. Le premier joueur devient alors l’Homme-oiseau.
rules-moai-bid-rulings = Une carte Raid vaut 0 dans une enchère. Le bois pousse sur la première case de forêt qui n’en a pas ; s’il n’y en a aucune, il est perdu.
rules-moai-epoch = 2. Prendre une carte Époque
rules-moai-epoch-choose = Dans l’ordre du tour, chacun prend une des cartes ; le reste est défaussé. Une catastrophe frappe aussitôt la cible choisie par qui la prend. S’il existe une cible, il faut en choisir une.
rules-moai-epoch-effects = Les effets ci-dessous sont les nôtres. L’érosion est sans effet quand il ne reste que { $spare } champs intacts de plus que de joueurs.
rules-moai-place = 3. Placer ses ouvriers
rules-moai-place-turns = À tour de rôle, chacun place un ouvrier, jusqu’à ce que toutes les réserves soient vides. Si la vôtre l’est, passez ou échangez deux de vos ouvriers sur des cases différentes. Tous les champs comptent pour une seule case, de même que vos pirogues.
rules-moai-place-rulings = Tous les ouvriers doivent être placés. Un ouvrier révélé le reste jusqu’à son retour en réserve.
rules-moai-place-spaces = La forêt compte { $forest } cases et le volcan { $volcano }. À deux, trois, quatre et cinq, on commence avec { $fields } champs intacts.
rules-moai-work = 4. Abattre les arbres et sculpter
rules-moai-work-forest = Un clan seul sur une case de forêt en prend le bois, sans montrer ses ouvriers. À plusieurs, tous sont révélés et le plus fort total l’emporte ; l’Homme-oiseau tranche les égalités.
rules-moai-work-volcano = Puis, dans l’ordre du tour, vous pouvez payer un bois pour révéler vos ouvriers d’une case du volcan, et prendre la plus haute statue libre qui ne dépasse pas leur force totale.
rules-moai-work-rulings = Rien n’est révélé sur une case de forêt sans bois. Chaque case du volcan sculpte une fois par manche.
rules-moai-work-statues = Les statues ont pour hauteurs { $heights }.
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
rules-moai-end-score = La manche où l’Amiral est pioché est la dernière. Une statue debout vaut alors sa hauteur, une statue tombée la moitié, arrondie à l’inférieur, chaque ouvrier vivant { $worker } et chaque bois { $wood }. Le plus de points l’emporte.
rules-moai-end-admiral = Une autre carte est piochée à la place de l’Amiral, tant qu’il en reste. S’il arrive seul, la manche se joue sans carte Époque : personne ne reçoit de cartes ni ne reprend d’ouvriers.
rules-moai-end-tie = À égalité, la plus haute statue debout l’emporte ; sinon, la victoire est partagée.
rules-moai-cards = Les cartes Rapa Nui
rules-moai-cards-count = Le paquet compte { $count } cartes.
rules-moai-epochs = Toutes les cartes Époque
rules-moai-epochs-count = Il y a { $count } cartes. On pioche toujours dans la première époque qui en a encore.
rules-moai-options-open = Avec les ouvriers visibles, tous sont placés face visible.
rules-moai-options-mercy = Avec la clémence, un clan frappé par une catastrophe ne peut plus être visé dans la même manche.

## Figures

rules-moai-zone = { $zone ->
    [forest] Forêt
    [volcano] Volcan
    [fields] Champs
   *[boats] Pirogues
}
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
