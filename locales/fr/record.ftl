## Pourquoi une notation ou un lien est refusé

record-at-line = ligne { $number }, « { $text } » : { $cause }
record-too-large = le contenu dépasse 1 Mo, ce qui n’est le cas d’aucune notation ni d’aucun lien
record-too-many-moves = une notation compte au plus { $limit } coups
record-not-found = il n’y a pas de notation ici : une notation commence par la ligne « cairn 1 »
record-later-version = cette notation est dans un format plus récent ; il faut mettre Cairn à jour pour la lire
record-version-zero = cette version n’existe pas : la première est « cairn 1 »
record-no-game = l’en-tête doit d’abord nommer le jeu, par « game glen-more » ou « game moai »
record-unknown-game = le jeu « { $name } » est inconnu ici
record-unknown-option = ce jeu n’a pas cette option ; il a { $known }
record-unknown-seat-kind = « seat » est suivi de « human » ou d’un joueur ordinateur ; ceux-ci sont { $bots }
record-bot-of-other-game = ce joueur ordinateur ne joue pas à ce jeu
record-too-many-seats = une partie compte au plus { $limit } places
record-repeated-line = une notation n’a qu’une seule ligne « { $keyword } »
record-unknown-line = ce n’est ni une ligne d’en-tête ni un coup
record-header-after-move = les lignes d’en-tête précèdent le premier coup
record-bad-number = il faut ici un nombre entier de 0 à { $largest }
record-bad-encoding = ce nom est dans un encodage inconnu ; enregistrez le fichier en UTF-8
resign-no-such-seat = « resign » est suivi du numéro d’une place, de 1 à { $count }
resign-twice = la place { $seat } a déjà abandonné
resign-after-the-end = la partie est finie : personne ne peut plus abandonner
record-needs-version = une notation qui contient « { $keyword } » commence par la ligne « cairn 2 »

link-not-found = ce lien ne contient pas de partie : ce qui suit son « # » commence par « cairn »
link-cut = ce lien est tronqué ; demandez-le en entier
link-altered = ce lien a été tronqué ou modifié en chemin ; redemandez-le
link-too-long = ce lien est bien plus long que celui de n’importe quelle partie
link-later-version = ce lien est dans un format plus récent ; il faut mettre Cairn à jour pour le lire
link-other-rules = ce lien vient d’un Cairn dont les règles diffèrent de celles-ci ; il faut mettre l’un des deux à jour
link-is-invitation = ceci est une invitation à une table en direct, sans partie ; ouvrez-la dans un navigateur
link-is-puzzle = ce lien mène à un problème inconnu ici
link-names-no-place = Ce lien n’indique aucune position, ou a été tronqué avant. Le plateau montre le début de la partie.
input-not-found = il n’y a pas de partie ici : une notation commence par la ligne « cairn 1 », et un lien contient « #cairn »
input-not-plain-text = ceci a été enregistré au format { $format }, et non en texte brut ; utilisez le fichier d’origine, ou enregistrez-le à nouveau en texte brut
input-bad-encoding = ce texte est dans un encodage inconnu ; enregistrez-le en UTF-8
record-first-line-altered = la première ligne d’une notation est simplement « cairn 1 » ; retirez les guillemets, les puces ou les balises qu’un éditeur a ajoutés
record-lines-joined = cette notation a perdu ses sauts de ligne ; demandez le fichier, ou un lien

head-start-shape = une avance indique une place, ce qu’elle reçoit et combien, comme « head-start 2 points 10 »
head-start-no-such-seat = une avance va à l’une des places, de 1 à { $count }
head-start-unknown-gift = ce jeu n’a pas cette avance ; il a { $known }
head-start-too-large = une avance en « { $gift } » est d’au plus { $most }
head-start-repeated = la place { $seat } a déjà une avance en « { $gift } »
set-not-in-this-game = les valeurs de ce jeu ne se changent pas ; seul Moai a des lignes « set »

header-empty = il n’y a ici aucune ligne d’en-tête
header-of-other-game = le jeu demandé est { $game }
link-is-set = c’est le lien d’un jeu de valeurs pour Moai ; il ne contient pas de partie
link-is-deal = c’est le lien d’une donne entre amis ; ouvrez-le dans un navigateur
