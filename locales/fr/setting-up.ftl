stepper-less = Moins : { $what }
stepper-more = Plus : { $what }
stepper-range = Ce nombre va de { $least } à { $most }.
rules-own = Pour cette partie
deal-number = Donne numéro { $number }
own-rules-when-invited = C’était le cas quand l’invitation a été créée. La table montre ce qui vaut maintenant.
own-rules-untold = Cette table a des règles maison, trop pour une invitation. Vous les verrez une fois sur place.

## Setting up

setup-deal = Numéro de la donne
setup-deal-random = Au hasard
setup-deal-detail = Le même numéro donne toujours la même donne, et la partie n’est alors pas classée. Celui d’une partie finie est dans son menu.
setup-own-rules-unrated = Avec une avance ou ses propres valeurs, une partie n’est pas classée et n’entre pas dans vos meilleurs scores.
setup-refused = Impossible de jouer ainsi : { $cause }.
setup-numbers-of-table = Celles de la table
setup-set-unplayable = « { $name } » n’est pas proposé, car il n’est pas encore jouable.
setup-box-enter = Ma boîte : saisir les vraies valeurs
head-start-none = aucune
head-start-brief = { $name } : { $gifts }
head-start-clear = Effacer les avances
head-start-advice = Une avance s’ajoute à ce que donnent les règles. Le plus simple, ce sont des points : essayez 20 pour qui débute, et ajustez après chaque partie.
head-start-suggested = Pour une partie équilibrée, Cairn propose { $gift } pour { $name }.
head-start-matched = Ces deux-là se valent à peu près sans avance.
head-start-guess = Vous n’avez pas encore de classement : c’est une estimation grossière.
head-start-take = Donner { $gift }
head-start-gift = { $gift } pour { $name }
gift-name-points = Points
gift-name-coins = Pièces
gift-name-barrels = Tonneaux
gift-name-chieftains = Chefs de clan
gift-name-wood = Bois
gift-name-cards = Cartes

## My box

box-title = Ma boîte
box-lead = Nous n’avions pas les vraies cartes ni les statues de Moai : celles de Cairn sont inventées. Si vous avez le jeu, recopiez-les ici depuis votre boîte et jouez avec. Ou changez juste une valeur ou deux.
box-disasters = L’effet des catastrophes reste notre création et ne se change pas. Pour une vraie carte, choisissez la sorte la plus proche.
box-new = Partir du jeu standard
box-another = Commencer un autre jeu de valeurs
box-all = Tous mes jeux de valeurs
box-gone = Ce jeu de valeurs n’est pas sur cet appareil, ou a été supprimé.
box-name = Nom de ce jeu de valeurs
box-unnamed = Jeu sans nom
box-kept = Chaque changement est gardé aussitôt : vous pouvez vous arrêter et revenir.
box-unchanged = Rien ne diffère encore du jeu standard.
box-changes = Différences avec le jeu standard
box-total-agrees = { $total } en tout, comme publié
box-total-differs = { $total } en tout ; le nombre publié est { $published }
box-agrees = Comme publié
box-differs = Publié : { $published }
box-epoch-cards = Cartes Époque
box-epoch-cards-how = Triez vos cartes par époque. Touchez ici la première, rendez-la pareille à la vôtre, puis passez à la suivante. L’ordre est sans importance.
box-epoch-progress = { $entered } sur { $count } saisies
box-card = Époque { $epoch } : carte { $number } sur { $count }
box-card-entered = Saisie.
box-card-add = Ajouter une carte
box-card-add-to = Ajouter une carte à l’époque { $epoch }
box-card-remove = Retirer cette carte
box-card-remove-detail = Le jeu aura une carte Époque de moins.
box-card-previous = Carte précédente
box-card-next = Carte suivante
box-card-last = Terminé
box-card-kind = Sorte
box-card-wood = Bois qui pousse
box-card-cards = Cartes reçues
box-card-withdraw = Ouvriers repris
box-card-higher = Plus de 6 cartes ou ouvriers
box-admiral = L’Amiral termine la partie : il reste donc toujours.
box-statues-how = Pour saisir les vôtres, retirez d’abord les nôtres. Touchez ensuite la hauteur de chacune. Toucher une statue la retire.
box-no-statues = il n’y a aucune statue à sculpter
box-statue-add = Ajouter une statue de hauteur { $height }
box-statue-remove = Retirer une statue de hauteur { $height }
box-statues-clear = Tout retirer
box-statues-clear-detail = Vous ajouterez ensuite les vôtres, d’un toucher chacune.
box-fallen = Une statue tombée vaut
box-fallen-half = La moitié
box-fallen-nothing = Rien
box-cards = Cartes Rapa Nui
box-workers = Ouvriers
box-island = L’île
box-strength = Force { $strength }
box-players = { $count } joueurs
box-play = Jouer avec ces valeurs
box-share = Partager son lien
box-delete = Supprimer ce jeu de valeurs
box-delete-detail = Les parties commencées avec lui gardent leurs valeurs.
box-remove = Retirer
box-delete-confirm = Supprimer
box-linked = Voici un jeu de valeurs pour Moai. Gardez-le pour y jouer ou le modifier.
box-linked-known = Vous avez déjà ce jeu de valeurs pour Moai.
box-keep = Garder ces valeurs
box-open = L’ouvrir

## Try this set

trial-title = Essayer ces valeurs
trial-lead = L’ordinateur joue jusqu’à { $games } parties contre lui-même, au niveau moyen. Des humains peuvent jouer autrement.
trial-start = Lancer
trial-stop = Arrêter
trial-progress = { $played } parties jouées sur { $games }
trial-too-few = Encore trop peu de parties pour conclure.
trial-failed = L’ordinateur n’a pas pu continuer à jouer en arrière-plan.
trial-seats = Les places gagnent-elles autant ?
seat-number = Place { $seat }
trial-wins = { $wins } %
trial-uneven = Non. La place { $seat } est { $way ->
    [ahead] avantagée
   *[behind] désavantagée
} : elle gagne { $wins } % des parties, au lieu de { $even } %.
trial-how-long = Combien dure une partie ?
trial-length = Environ { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}, avec environ { $statues ->
    [one] { $statues } statue sculptée sur { $all }
   *[other] { $statues } statues sculptées sur { $all }
}.
trial-starving = Les clans meurent-ils de faim ?

trial-even = { $sureness ->
    [sure] Oui, pour autant que ces parties le montrent.
   *[early] Il est trop tôt pour le dire.
} L’équilibre serait de { $even } % chacune, et le hasard seul peut déplacer une part de { $chance } points.
trial-hunger = La faim coûte à un clan { $starved ->
    [0] moins d’un ouvrier
    [one] environ un ouvrier
   *[other] environ { $starved } ouvriers
} par partie. Les clans s’éteignent { $verdict ->
    [rarely] rarement
    [sometimes] parfois
   *[often] souvent
} : { $died } % se retrouvent un jour sans ouvrier.

box-linked-unfinished = Voici un jeu de valeurs inachevé pour Moai. Gardez-le pour le terminer.
