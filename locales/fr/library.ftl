## La bibliothèque

library-title = Bibliothèque
library-continue = Reprendre
library-empty = Aucune partie pour l’instant. Chaque partie que vous commencez ou ouvrez est enregistrée ici, coup après coup. Vous pouvez aussi déposer un fichier sur cette page, ou coller un lien.
library-empty-app = Cette application a sa propre bibliothèque, distincte de celle de Safari. Si vous y avez copié vos parties ou le lien d’un ami, choisissez « Coller une partie ». Si vous avez exporté une archive, choisissez « Ouvrir un fichier ou une archive ».
library-unfinished = En cours
library-finished = Terminées
library-unreadable = Impossibles à ouvrir
library-your-turn = À vous de jouer
library-unsent = Pas encore envoyée
library-waiting = En attente d’un ami
library-waiting-for = En attente de { $name }
library-choose-seat = Choisissez votre place
library-send = Envoyer { $title }
library-uncounted = Hors statistiques
library-claim = Pour les statistiques, j’étais
library-claim-nobody = Personne
library-more = Afficher la suite
library-live = En direct
library-lobby = En attente du début de la partie
library-daily = Donne du jour
library-assisted = Avec aide
library-other-course = Variante
library-progress = Jouée à { $percent } %
library-progress-turn = Jouée à { $percent } %, { $name } a la main
library-won = { $count ->
    [one] { $names } a gagné
   *[other] { $names } se partagent la victoire
}
library-rename = Renommer { $title }
library-rename-title = Renommer la partie
library-rename-label = Titre
library-rename-confirm = Enregistrer
library-download = Télécharger { $title }
library-delete = Supprimer { $title }
library-deleted = La partie « { $title } » a été supprimée.
library-bin = Supprimées récemment
library-bin-note = Les 30 dernières parties supprimées restent ici 30 jours, sauf si la place manque.
library-bin-restore = Restaurer
library-bin-empty = Supprimer définitivement
library-bin-empty-question = { $count ->
    [one] Cette partie ne pourra plus être restaurée.
   *[other] Ces { $count } parties ne pourront plus être restaurées.
}
library-bin-empty-confirm = Supprimer
library-undo-delete = Annuler

library-open = Ouvrir un fichier ou une archive
library-paste = Coller une partie
library-paste-label = Un lien, une notation ou une archive. Le texte qui l’entoure ne gêne pas.
library-paste-open = Ouvrir
library-export = Exporter une archive
library-refused = Ouverture impossible : { $cause }.
library-file-refused = Impossible d’ouvrir « { $file } » : { $cause }.
library-file-unreadable = le navigateur n’a pas pu le lire
library-file-added = « { $file } » est dans la bibliothèque.
library-imported = L’archive a été importée : { $added ->
    [one] { $added } partie ajoutée
   *[other] { $added } parties ajoutées
}, { $extended ->
    [one] { $extended } mise à jour
   *[other] { $extended } mises à jour
}, { $known ->
    [one] { $known } déjà présente
   *[other] { $known } déjà présentes
}.
library-importing = Importation de l’archive…
library-imported-damaged = { $count ->
    [one] Une autre est arrivée endommagée ; elle est conservée telle quelle.
   *[other] { $count } autres sont arrivées endommagées ; elles sont conservées telles quelles.
}
library-imported-no-room = { $count ->
    [one] Une n’a pas trouvé de place, car le stockage est plein : gardez l’archive.
   *[other] { $count } n’ont pas trouvé de place, car le stockage est plein : gardez l’archive.
}
library-imported-blocked = { $count ->
    [one] Une ne reste que jusqu’à la fermeture de cette page, car le navigateur bloque le stockage.
   *[other] { $count } ne restent que jusqu’à la fermeture de cette page, car le navigateur bloque le stockage.
}
backup-too-large = une archive fait au plus 20 Mo
backup-later-version = cette archive est dans un format plus récent ; il faut mettre Cairn à jour pour la lire
backup-damaged = cette archive est tronquée ou endommagée, à la ligne { $line }
backup-curly-quotes = un éditeur a mis des guillemets typographiques dans cette archive, à la ligne { $line } ; utilisez le fichier tel que Cairn l’a exporté
backup-bad-encoding = cette archive a été réenregistrée dans un autre encodage que l’UTF-8 ; utilisez le fichier tel que Cairn l’a exporté
backup-foreign-key = cette archive contient autre chose que des parties enregistrées

library-unopened-title = Impossible d’ouvrir cette partie
library-missing = Cette partie n’est pas enregistrée dans ce navigateur. Une telle adresse ne fonctionne que sur l’appareil d’où elle vient : pour envoyer une partie, utilisez Partager à sa table.
library-unreadable-save = Sauvegarde illisible
library-later = Enregistrée par un Cairn plus récent
library-later-detail = Mettez Cairn à jour pour ouvrir cette partie. D’ici là, elle reste telle quelle.
library-damaged = Sauvegarde endommagée
library-damaged-game = Sauvegarde de { $game } endommagée
library-damaged-partly = Un passage de cette sauvegarde est illisible. Elle est conservée telle quelle.
library-damaged-wholly = Aucun coup de cette sauvegarde n’est lisible. Elle est conservée telle quelle.
library-recover = Ouvrir jusqu’au dernier coup intact
library-recovered = Cette copie contient les coups qui ont pu être lus. La sauvegarde endommagée reste dans la bibliothèque.
library-download-raw = Télécharger telle quelle

## Le stockage

storage-understood = OK
storage-blocked = Cette partie n’est pas enregistrée : le navigateur bloque le stockage.
storage-full = Cette partie n’est pas enregistrée : le stockage est plein. Supprimez-en d’autres.
storage-games-blocked = { $count ->
    [one] Une partie n’est pas enregistrée, car le navigateur bloque le stockage. Elle sera perdue à la fermeture de cette page.
   *[other] { $count } parties ne sont pas enregistrées, car le navigateur bloque le stockage. Elles seront perdues à la fermeture de cette page.
}
storage-games-full = { $count ->
    [one] Une partie n’est pas enregistrée, car le stockage est plein. Supprimez-en d’autres pour lui faire de la place.
   *[other] { $count } parties ne sont pas enregistrées, car le stockage est plein. Supprimez-en d’autres pour leur faire de la place.
}
storage-conflict = Cette partie a été modifiée en même temps dans un autre onglet. Les deux versions sont dans la bibliothèque ; voici celle que vous avez jouée ici.
storage-title = Parties enregistrées
storage-safari = Safari efface les parties enregistrées après une semaine sans visite.
storage-move = Passer sur l’écran d’accueil
storage-move-why = Sur l’écran d’accueil, Cairn garde ses parties. Sa bibliothèque y est d’abord vide : emportez donc les vôtres.
storage-move-take = Copiez vos parties, ou exportez-les dans un fichier.
storage-move-copy = Copier mes parties
storage-move-copied = Vos parties ont été copiées.
storage-move-install = Dans Safari, choisissez Partager, puis « Sur l’écran d’accueil » (sur Mac, « Ajouter au Dock »).
storage-move-bring = Ouvrez Cairn depuis cet endroit, et choisissez « Récupérer mes parties ».
storage-app-is-empty = Les parties jouées dans Safari ne sont pas encore dans cette application.
storage-bring = Récupérer mes parties
storage-app-may-be-cleared = Cet appareil peut effacer les parties enregistrées s’il manque de place. Gardez une archive.
storage-needs-leave = Ce navigateur peut effacer les parties enregistrées s’il manque de place, sauf si vous accordez à Cairn le stockage persistant. Il vous le demandera.
storage-keep = Garder mes parties
storage-lasting = Le navigateur garde vos parties tant que vous n’effacez pas les données du site.
storage-declined = Le navigateur a refusé. Gardez une archive de la bibliothèque.
storage-may-be-cleared = Ce navigateur peut effacer les parties enregistrées s’il manque de place. Installez Cairn, ou gardez une archive.

## Le partage

share-title = Partager cette partie
share-about = Le lien contient toute la partie jusqu’ici. Pour jouer par lien, envoyez-en un nouveau après chacun de vos tours.
share-about-finished = Le lien contient toute la partie, coup par coup.
share-link = Lien vers cette partie
share-qr = Code QR du lien
share-qr-too-long = Ce lien est trop long pour un code QR.
share-copy = Copier le lien
share-system = Partager…
share-send-again = Renvoyer le lien
share-other-ways = Code QR et autres façons d’envoyer
share-live = Jouer cette partie en direct
share-download = Télécharger la notation
share-download-short = Télécharger
share-link-copied = Le lien a été copié.
share-link-to-paste = Le lien a été copié. Collez-le dans un message à votre ami.
share-file-copied = Le fichier n’a pas pu être partagé ; son texte a été copié. Collez-le dans une note pour le garder.
share-text-copied = Copié. Collez-le où vous voulez.
share-copy-failed = Le navigateur n’a pas autorisé la copie.
share-download-failed = Le navigateur n’a pas autorisé le téléchargement.
share-secrets-title = Cette notation dévoile tous les secrets
share-secrets = La partie n’est pas finie, et sa notation révèle chaque main, chaque enchère et chaque ouvrier face cachée. Qui la lit ne peut plus jouer loyalement.
share-secrets-download = Télécharger quand même
share-arrived-older = Vous avez ouvert un état antérieur de cette partie. Votre partie enregistrée est plus avancée : la voici.
share-arrived-diverged = Ce que vous avez ouvert contient d’autres coups que votre partie enregistrée. Le voici ; les deux sont dans la bibliothèque.
share-link-refused-title = Impossible d’ouvrir ce lien
share-link-refused = Aucune partie n’a été ouverte : { $cause }.

## Les statistiques

stats-title = Statistiques
stats-empty = Terminez une partie, et son résultat apparaîtra ici.
stats-played = Jouées
stats-won = Gagnées
stats-best = Meilleur score
stats-assisted = Avec aide
stats-mean = Moyenne
stats-by-level = Adversaire
stats-by-players = Table
stats-people = Entre humains
stats-players = { $count } joueurs
stats-wins = { $count } ({ $percent } %)
stats-wins-of = { $count } sur { $games } ({ $percent } %)
stats-of-them-assisted = { $count } avec aide
stats-best-scores = Meilleurs scores
stats-note = Ce sont les parties terminées de la bibliothèque qui ont été jouées sur cet appareil, du point de vue de ses places. Une partie est classée sous son ordinateur le plus fort, et ne compte comme gagnée ou perdue que si un adversaire était un ordinateur ou jouait à distance. Elle est « avec aide » après un conseil, l’annulation d’une pioche, une bifurcation ou un changement de joueur à une place.
