## Moves that cannot be read

moai-notation-verb = « { $word } » n’est pas un coup de Moai
moai-notation-shape = « { $verb } » s’écrit ainsi : { $example }
moai-notation-seat = « { $word } » n’est pas une place : les places vont de 1 à 5
moai-notation-strength = « { $word } » n’est ni 1, ni 2, ni 3
moai-notation-card = « { $word } » n’est pas une carte : les cartes sont 1, 2, 3 et raid
moai-notation-space = « { $word } » n’est pas une case : les cases sont forest1 à forest9, volcano1 à volcano9, field et boat
moai-notation-worker = « { $word } » n’est pas un ouvrier : écrivez 2@forest1, 3*@volcano2 ou 1@field
moai-notation-epoch-card = { $count ->
    [0] « { $word } » n’est pas une carte Époque
    [one] « { $word } » n’est pas une carte Époque. L’identifiant le plus proche est { $near }
   *[other] « { $word } » n’est pas une carte Époque. Les identifiants les plus proches sont { $near }
}
moai-notation-target = { $kind ->
    [fire] la cible d’un incendie s’écrit ainsi : 2 wood, ou 2 boat
    [sickness] la cible d’une maladie s’écrit ainsi : 2 forest1
    [erosion] la cible d’une érosion s’écrit ainsi : empty, ou 2 3 pour le fermier de force 3 de la place 2
    [topple] la cible d’une chute s’écrit ainsi : 2 7 pour la statue de hauteur 7 de la place 2
   *[other] seule une catastrophe a une cible
}

## Moves that are illegal

moai-refused-not-now = { $due ->
    [deal] il faut d’abord distribuer une carte
    [draw] il faut d’abord piocher une carte Époque
    [bid] c’est une enchère qui vient ensuite
    [rank] l’Homme-oiseau doit d’abord départager les joueurs à égalité
    [choose] il faut d’abord choisir une carte Époque
    [lose] la victime doit d’abord perdre un ouvrier
    [place] le placement des ouvriers est en cours
    [award] l’Homme-oiseau doit d’abord trancher l’égalité en forêt
    [carve] le joueur au volcan doit d’abord sculpter ou passer
    [feed] le clan affamé doit d’abord perdre un ouvrier ou mener un raid
    [withdraw] il faut d’abord reprendre un ouvrier
    [grow] seules une naissance, la construction d’une pirogue ou la fin de l’entretien peuvent suivre
   *[over] la partie est terminée
}
moai-refused-unsorted = le plus petit des deux doit être nommé en premier
moai-refused-deck = la pioche n’a plus de carte « { $card } »
moai-refused-draw = { $card } ne fait pas partie des cartes restantes de l’époque en cours
moai-refused-hand = ces cartes ne sont pas en main
moai-refused-not-tied = la place { $seat } ne peut pas être désignée dans cette égalité
moai-refused-offer = { $card } n’est pas proposée
moai-refused-target-needed = cette catastrophe a une cible possible, il faut donc en choisir une
moai-refused-not-rival = la place { $seat } n’est pas un adversaire
moai-refused-spared = une catastrophe a déjà frappé la place { $seat }, qui est donc épargnée pour cette manche
moai-refused-erosion = il reste trop peu de champs pour que l’érosion en ruine un autre
moai-refused-target = cette cible n’existe pas
moai-refused-reserve = la réserve n’a pas d’ouvrier de force { $strength }
moai-refused-space = cette île n’a pas de case { $space }
moai-refused-volcano = un autre clan occupe la case { $number } du volcan
moai-refused-fields = tous les champs sont occupés ou ruinés
moai-refused-boats = le clan n’a pas de pirogue libre
moai-refused-must-place = il faut d’abord placer tous les ouvriers de la réserve
moai-refused-same-space = les deux ouvriers doivent être sur des cases différentes
moai-refused-worker = le clan n’a pas d’ouvrier { $worker }
moai-refused-carve = { $space } n’est pas une case du volcan que le clan occupe et n’a pas encore utilisée dans cette manche
moai-refused-too-weak = les ouvriers y totalisent { $total }, et la plus petite statue demande { $shortest }
moai-refused-no-statues = toutes les statues ont été sculptées
moai-refused-not-sick = la maladie emporte un ouvrier de la case { $space }
moai-refused-not-raided = le raid emporte un ouvrier de force { $strength } dans la forêt ou au volcan
moai-refused-uneven = les ouvriers se reprennent de façon égale, et une autre zone en a donné moins
moai-refused-supply = le stock n’a pas d’ouvrier de force { $strength }
moai-refused-boat-card = le clan n’a pas de carte Pirogue à construire dans cette manche
moai-refused-wood = une pirogue coûte 1 bois

## Numbers that make no game

moai-set-unknown = « set » est suivi de l’un de ces mots : { $known }
moai-set-shape = cette ligne s’écrit ainsi : set { $example }
moai-set-fallen-statue = une statue tombée vaut « half » ou « nothing »
moai-set-limit = { $entry ->
    [workers] un clan a de { $least } à { $most } ouvriers en tout
    [starting-workers] un clan commence avec { $least } à { $most } ouvriers
    [cards] il y a au plus { $most } cartes Rapa Nui en tout
    [starting-hand] une main de départ a au plus { $most } cartes
    [forest-spaces] la forêt a de { $least } à { $most } cases
    [volcano-spaces] le volcan a de { $least } à { $most } cases
    [fields] il y a de { $least } à { $most } champs
    [ruined-fields] au plus { $most } champs sont ruinés au départ
   *[spare-fields] l’érosion épargne au plus { $most } champs de plus qu’il n’y a de clans
}
moai-set-too-many-starting = un clan ne peut pas commencer avec plus d’ouvriers d’une force qu’il n’en a
moai-set-too-many-ruined = il y a plus de champs ruinés ({ $ruined }) que de champs ({ $fields })
moai-set-statue-limits = il y a au plus { $most } statues, de hauteur 1 à { $tallest }, et au plus { $alike } de même hauteur
moai-set-card-limits = une carte Époque donne au plus { $wood } bois et { $cards } cartes, et rappelle au plus { $withdraw } ouvriers
moai-set-too-many-epoch-cards = il y a au plus { $most } cartes Époque
moai-set-too-many-alike = une époque a au plus { $most } cartes d’une même sorte
moai-set-no-such-card = le jeu de valeurs nommé n’a pas de carte { $card } à retirer
moai-set-no-admiral = sans l’Amiral, la partie ne finirait jamais
moai-head-start-deck = les mains de départ demanderaient { $needed } cartes, et la pioche en a { $cards }
