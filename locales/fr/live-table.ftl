## Invitations and relays

live-invitation-not-found = ce lien ne contient pas d’invitation : ce qui suit son « # » commence par « table »
live-invitation-later-version = cette invitation est dans un format plus récent ; il faut mettre Cairn à jour pour la lire
live-relay-address = « { $address } » ne peut pas être un relais, dont l’adresse ressemble à wss://relais.example.org
live-relays-too-many = une table a au plus { $limit } relais
live-no-relays = aucun relais n’est défini ; indiquez-en un dans les réglages
live-no-randomness = ce navigateur ne fournit pas les nombres aléatoires dont les clés d’une table ont besoin
live-unknown = cet appareil ne connaît pas cette table ; demandez son invitation
live-no-room = le stockage de cet appareil est plein ; supprimez des parties dans la bibliothèque et réessayez
live-table-damaged = ce que cet appareil en gardait est endommagé ; rouvrez son invitation, ou continuez par lien depuis la bibliothèque
live-ntfy-address = « { $address } » ne peut pas être un serveur ntfy, dont l’adresse ressemble à https://ntfy.example.org
live-refused-title = Impossible d’ouvrir cette table
live-refused = Aucune table n’a été ouverte : { $cause }.

## Coming in

live-title = { $game } entre amis
live-host-lead = Chacun joue sur son appareil, dans la même pièce ou sur une semaine. Personne n’a besoin de compte.
live-go-on-lead = Cette partie continue à une table en direct, où vos amis prennent place sur leur propre appareil.
live-join-lead = On vous invite à une partie de { $game }.
live-invited-by = { $name } vous invite à une partie de { $game }.
live-privacy = Les coups passent, chiffrés, par { $relays }. Qui gère un tel relais voit votre adresse réseau, l’heure et la taille de vos envois, mais aucun nom ni aucun coup.
live-choose-relays = Choisir d’autres relais
live-open = Ouvrir la table
live-sit-down = Prendre place
live-watch = Afficher seulement le plateau
live-choice-title = Une de ces places est-elle la vôtre ?
live-choice-mine = { $name } : c’est ma place
live-choice-kept = gardée pour vous
live-choice-computer = jouée par l’ordinateur
live-choice-elsewhere = jouée sur un autre appareil
live-choice-new = Non, une nouvelle place

## The lobby

live-searching = Recherche de la table…
live-not-found = Les relais n’ont encore rien de cette table. Elle apparaîtra ici dès que la personne qui vous invite l’ouvrira.
live-lobby-offline = { $cause } Personne ne peut venir tant qu’aucun ne fonctionne. Ajoutez un relais ci-dessous, ou commencez et envoyez vos tours par lien.
live-join-offline = { $cause } Cairn continue d’essayer ; en attendant, demandez une nouvelle invitation, ou la partie sous forme de lien.
live-seated = Vous avez une place. Chacun peut lancer la partie quand tout le monde est là.
live-invite-lead = Vos amis scannent ce code ou ouvrent le lien.
live-invite = Inviter
live-invitation = Invitation
live-link = Le lien d’invitation
live-add-computer = Ordinateur
live-add-friend = Ami à venir
live-remove = Retirer la place { $seat }
live-remove-question = Retirer { $name } de la table ?
live-remove-told = Cette personne en sera informée, et pourra reprendre une place.
live-removed = Quelqu’un a retiré votre place de cette table. Vous pouvez en reprendre une tant qu’il en reste.
live-options = Options
live-hints = Autoriser les conseils
live-hints-seen = Tout le monde voit quand quelqu’un demande un conseil.
live-hints-off = L’hôte a désactivé les conseils.
live-hint-in-turn = Un conseil sera possible quand ceux qui vous précèdent auront enchéri.
live-start-alone = Commencer ; un ami viendra plus tard
live-leave = Quitter cette table

## Seats and relays

live-table = Table en direct
live-seat-here = Sur cet appareil
live-seat-awaited = Pas encore là
live-seat-connected = En ligne
live-seat-away = Hors ligne
live-seat-resigned = A abandonné
live-hints-taken = { $count ->
        [one] { $count } conseil demandé
       *[other] { $count } conseils demandés
    }
live-watching = Cet appareil n’a pas de place et ne montre que ce qui est visible de tous.
live-take = Jouer ici
live-take-awaited-question = Cette place attend un ami. La jouer aussi sur cet appareil ?
live-take-question = Jouer la place de { $name } sur cet appareil ? Il en montrera les secrets, et son appareil en sera informé.
live-hand-over = À l’ordinateur
live-hand-over-question = Laisser l’ordinateur jouer pour { $name } ? La place pourra être reprise.
live-yes = Oui
live-no = Non
live-relays = Relais et confidentialité
live-relays-short = Relais
live-relay-connected = Connecté.
live-relay-slow = N’accepte que quelques messages par minute.
live-relay-refusing = Refuse : « { $reason } »
live-relay-unreachable = Injoignable.
live-relay-keeps-nothing = Accepte la partie, mais ne la garde pas.
live-relay-unnamed = Pas contacté sans votre accord.
live-relay-dropped = Il n’est pas dans la liste de la table, et sert jusqu’à ce que tout le monde le sache.
live-relay-drop = Retirer { $relay }
live-relay-new = Un autre relais
live-relay-add = Ajouter
live-relay-refused = Aucun relais n’a été ajouté : { $cause }.
live-relay-retry = Réessayer maintenant
live-relay-is-new = Cette table a un nouveau relais, qui attend votre accord.
live-connect = Se connecter
live-answer = Répondre
live-stragglers = Les nouveaux relais n’ont pas encore de nouvelles de { $names }. Une nouvelle invitation y conduit.
live-trust = Les relais voient les adresses réseau, les heures et les tailles, mais aucun nom ni aucun coup. Qui a l’invitation peut regarder et prendre n’importe quelle place : ne la donnez qu’à des amis.
live-by-link = Envoyer plutôt la partie par lien

## During a game

live-connecting = Connexion…
live-sent = Un relais a tout ce que vous avez fait.
live-sending = Envoi…
live-offline = Aucun relais n’est joignable.
live-not-kept = { $count ->
        [one] { $relays } ne garde pas cette partie.
       *[other] { $relays } ne gardent pas cette partie.
    }
live-unsent = { $cause } Votre coup n’est pas encore envoyé.
live-chip = Table en direct. { $state } { $count ->
        [0] Personne d’autre n’est en ligne.
       *[other] En ligne : { $names }.
    }
live-outage = { $cause } Ajoutez-en un, ou continuez par lien.
live-outage-own-turn = { $cause } Jouez : votre coup partira plus tard.
live-stale = Un coup s’est peut-être perdu depuis { $time }. Il reviendra quand votre ami ouvrira Cairn.
live-stale-ever = Un coup s’est peut-être perdu en route. Il reviendra quand votre ami ouvrira Cairn.
live-waiting-for = En attente de { $names }.
live-nudge = Relancer
live-nudge-text = { $names }, à vous de jouer à { $game } :
live-other-game-waits = Une autre partie vous attend.
live-next-game = Partie suivante ({ $count })
live-call-is-asked = { $names } aimerait recevoir un message à chaque tour.
live-call-question = { $names } aimerait recevoir un message à chaque tour par { $server }. Après votre coup, cet appareil y enverrait « À vous de jouer », sans nom, coup ni invitation. Ce serveur verrait votre adresse réseau.
live-next-awaited = La place qui doit jouer attend encore quelqu’un.
live-needs-update = Quelqu’un à cette table a un Cairn plus récent. Mettez celui-ci à jour pour voir ses coups.
live-variant = Un de vos coups en a croisé un autre, et la partie a continué sans lui. Il est gardé dans votre bibliothèque, comme une partie à part.
live-open-variant = La voir
live-seat-lost = La place de { $name } ne se joue plus sur cet appareil.
live-own-seat-lost = Votre place ne se joue plus sur cet appareil.
live-seat-to-computer = Votre place a été confiée à l’ordinateur, pour que la partie continue. Vous pouvez la reprendre sous « Places ».
live-seat-shared = Votre place se joue maintenant aussi sur un autre appareil.
live-only-here = Seulement ici
live-missed-start = La partie a commencé au moment où vous preniez place : vous regardez. Vous pouvez reprendre une place.
live-came-late = Toutes les places sont prises : vous regardez. Vous pouvez reprendre une place.
live-hint-taken = { $name } a demandé un conseil.
live-understood = OK
live-undo-needs-consent = Votre tour « { $turn } » a été envoyé. Il sera annulé en entier, avec ce qui l’a suivi, si les autres personnes sont d’accord.
live-undo-ask = Leur demander
live-undo-too-early = Ce coup a été joué avant que la partie n’arrive à cette table.
live-undo-after-resigning = Un abandon a mis fin à cette partie : rien ne peut être annulé.
live-undo-lapsed = La demande d’annulation est caduque : la partie a continué avant que tout le monde ait répondu.
live-undo-awaited = Votre annulation attend l’accord de { $names }.
live-undo-withdraw = Retirer la demande
live-undo-refused = Votre annulation a été refusée par { $names }.
live-undo-title = Accepter une annulation ?
live-undo-asked = { $name } demande à annuler tout son tour « { $turn } », avec tout ce qui l’a suivi.
live-undo-grant = Accepter
live-undo-refuse = Refuser
live-rematch = Revanche, nouvelle donne
live-join-rematch = Rejoindre la revanche
live-rematch-begun = Les autres ont commencé une revanche.

## Being told of a turn

telling-title = Me prévenir quand c’est mon tour
telling-hidden = Quand Cairn est ouvert en arrière-plan
telling-allow = Autoriser les notifications
telling-granted = Les notifications sont activées. Un téléphone arrête vite une page hors de vue : ntfy y est plus sûr.
telling-denied = Ce navigateur bloque les notifications de Cairn. Ses réglages pour ce site peuvent les autoriser.
telling-missing = Ce navigateur n’a pas de notifications. Sur iPhone, Cairn en a une fois sur l’écran d’accueil.
telling-closed = Quand Cairn est fermé
telling-ntfy = ntfy est une application gratuite, sans compte. Si vos amis sont d’accord, leurs appareils envoient « À vous de jouer » à un sujet aléatoire à vous sur son serveur, sans nom, coup ni invitation. Ce serveur voit les adresses réseau et les heures.
telling-server = Serveur ntfy
telling-turn-on = Activer ntfy
telling-refused = ntfy n’a pas été activé : { $cause }.
telling-step-install = Installez l’application ntfy depuis la boutique de votre téléphone. Sur un ordinateur, sa page web suffit.
telling-open = Ouvrir la page de mon sujet
telling-step-subscribe = Dans l’application, touchez +, puis abonnez-vous à ce sujet sur le serveur { $server }.
telling-topic = Votre sujet
telling-copy = Copier le sujet
telling-copied = Le sujet a été copié.
telling-step-test = Vérifiez qu’un message arrive.
telling-test = Envoyer un essai
telling-test-text = Voici comment Cairn vous prévient de votre tour.
telling-test-sent = Le serveur a accepté l’essai. Si rien n’arrive, vérifiez le sujet dans l’application.
telling-test-failed = { $server } n’a pas accepté l’essai. Vérifiez son adresse et votre connexion.
telling-turn-off = Désactiver ntfy
telling-friends = Prévenir les amis de leur tour par { $server }
