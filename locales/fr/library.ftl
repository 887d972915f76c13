## La bibliothèque

library-title = Bibliothèque
library-continue = Reprendre
library-empty = Aucune partie pour l’instant. Chaque partie que vous commencez ou ouvrez est enregistrée ici, coup après coup. Vous pouvez aussi déposer un fichier sur cette page, ou coller un lien.
library-empty-app = Cette application a sa propre bibliothèque, distincte de celle de Safari. Si vous y avez copié vos parties ou le lien d’un ami, choisissez « Coller une partie ». Si vous avez exporté une archive, choisissez « Ouvrir un fichier ou une archive ».
library-unfinished = En cours
library-finished = Terminées
library-unreadable = Impossibles à ouvrir
library-your-turn = À vous de jouer
library-your-turns = À vous de jouer ({ $count })
library-your-turn-in = À vous de jouer à { $game }
library-with = Avec { $names }
library-your-answer = Attend votre réponse
library-to-table = Aller à la table
library-you-resigned = Vous avez abandonné
library-leave-question = Vos amis jouent encore
library-leave-detail = Si vous supprimez seulement cette partie, ils n’en sauront rien et attendront votre coup. Abandonnez d’abord, depuis le menu de la table.
library-leave-delete = Supprimer quand même
library-leave-resign = Aller abandonner
today-at = aujourd’hui { $time }
library-unsent = Pas encore envoyée
library-waiting = En attente d’un ami
library-waiting-count = Parties entre amis ({ $count })
library-waiting-for = En attente de { $name }
library-choose-seat = Choisissez votre place
library-send = Envoyer { $title }
library-uncounted = Hors statistiques
library-claim = Dire quelle place est la vôtre dans { $title }
library-more = Afficher la suite
library-live = En direct
library-lobby = En attente du début de la partie
library-lobby-ready = Prête à commencer
library-has-ended = Voir la fin
library-checking = Vérification…
library-still-checking = { $state } (vérification…)
library-as-of = { $state } (état : { $time })
library-unchecked = { $state } (non vérifié)
library-last-move = Dernier coup : { $time }
library-table-unstored = Ce navigateur ne peut pas enregistrer une table en direct. Les coups partent quand même, mais gardez son invitation, ou faites de la place dans la bibliothèque.
library-daily = Donne du jour
library-assisted = Avec aide
library-other-course = Variante
library-progress = Jouée à { $percent } %
library-progress-turn = Jouée à { $percent } %, { $name } a la main
resigned = abandon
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
library-unstored = Gardée seulement jusqu’à la fermeture de cette page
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
backup-question = Cette archive est-elle la vôtre ?
backup-of = Elle a été faite par { $name } et contient { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}.
backup-of-nobody = Elle contient { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}, et aucun nom.
backup-other-name = Ici, vous êtes { $name }. Si vous dites qu’elle est la vôtre, son nom, ses résultats et sa cote se mêlent aux vôtres pour de bon.
backup-question-detail = Votre propre archive ajoute ses résultats, problèmes, variantes et tables en direct aux vôtres, et cet appareil contacte alors les relais de ces tables. Celle de quelqu’un d’autre n’apporte que des parties.
backup-mine = C’est la mienne
backup-not-mine = Seulement les parties
backup-only-games = Vos résultats et votre cote restent inchangés.
backup-no-entries = Elle n’avait aucun nouveau résultat, problème ou variante.
backup-entries = Elle a aussi apporté { $entries }.
backup-results = { $count ->
    [one] { $count } résultat
   *[other] { $count } résultats
}
backup-puzzles = { $count ->
    [one] { $count } problème tenté
   *[other] { $count } problèmes tentés
}
backup-variations = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
backup-name = votre nom, { $name }
backup-tables = { $count ->
        [one] { $count } table en direct
       *[other] { $count } tables en direct
    }
backup-holds-invitations = Une archive contient les invitations de vos tables en direct. Qui l’a peut prendre vos places.
backup-damaged-entries = { $count ->
    [one] Une entrée, par exemple un résultat, était endommagée et reste de côté.
   *[other] { $count } entrées, par exemple des résultats, étaient endommagées et restent de côté.
}
backup-entries-unstored = Tout cela n’a pas pu être enregistré : gardez l’archive.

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
storage-journal-full = Vos derniers progrès ou réglages ne sont pas enregistrés : le stockage est plein. Supprimer des parties libère de la place et garde leurs résultats.
storage-journal-blocked = Vos progrès et réglages ne dureront que jusqu’à la fermeture de cette page : le navigateur bloque le stockage.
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


backup-sets = { $count ->
    [one] { $count } jeu de valeurs pour Moai
   *[other] { $count } jeux de valeurs pour Moai
}
