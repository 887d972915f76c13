## Invitations and relays

live-invitation-not-found = ce lien ne contient pas d’invitation : ce qui suit son « # » commence par « table »
live-invitation-cut = cette invitation est tronquée ; demandez-la en entier
live-invitation-altered = cette invitation a été tronquée ou modifiée en chemin ; redemandez-la
live-invitation-later-version = cette invitation est dans un format plus récent ; il faut mettre Cairn à jour pour la lire
live-relay-address = « { $address } » ne peut pas être un relais, dont l’adresse ressemble à wss://relais.example.org
live-relays-too-many = une table a au plus { $limit } relais
live-no-relays = aucun relais n’est défini ; indiquez-en un dans les réglages
live-no-randomness = ce navigateur ne fournit pas les nombres aléatoires dont les clés d’une table ont besoin
live-unknown = cet appareil ne connaît pas cette table ; demandez son invitation
live-refused-title = Impossible d’ouvrir cette table
live-refused = Aucune table n’a été ouverte : { $cause }.

## Coming in

live-title = { $game } entre amis
live-host-lead = Chacun joue sur son appareil, dans la même pièce ou sur une semaine. Personne n’a besoin de compte.
live-go-on-lead = Cette partie continue à une table en direct, où vos amis prennent place sur leur propre appareil.
live-join-lead = Une table vous attend.
live-privacy = Les coups passent, chiffrés, par { $relays }. Qui gère un tel relais voit votre adresse réseau, l’heure et la taille de vos envois, mais aucun nom ni aucun coup.
live-choose-relays = Choisir d’autres relais
live-open = Ouvrir la table
live-sit-down = Prendre place
live-watch = Afficher seulement le plateau

## The lobby

live-searching = Recherche de la table…
live-not-found = Les relais n’ont encore rien de cette table. Elle apparaîtra ici dès que la personne qui vous invite l’ouvrira.
live-lobby-offline = Aucun relais n’est joignable : personne ne peut encore venir. Vous pouvez tout de même commencer et envoyer vos tours par lien.
live-join-offline = Aucun relais n’est joignable. Cairn continue d’essayer ; en attendant, demandez la partie sous forme de lien.
live-seated = Vous avez une place. Chacun peut lancer la partie quand tout le monde est là.
live-invite-lead = Vos amis scannent ce code ou ouvrent le lien.
live-invite = Inviter
live-link = Le lien d’invitation
live-add-computer = Ordinateur
live-add-friend = Ami à venir
live-remove = Retirer la place { $seat }
live-options = Options
live-start-alone = Commencer ; un ami viendra plus tard
live-leave = Quitter cette table

## Seats and relays

live-table = Table en direct
live-seat-here = Sur cet appareil
live-seat-awaited = Pas encore là
live-seat-connected = En ligne
live-seat-away = Hors ligne
live-watching = Cet appareil n’a pas de place et ne montre que ce qui est visible de tous.
live-take = Jouer ici
live-take-question = Amener la place de { $name } sur cet appareil ? Il en montrera les secrets.
live-hand-over = À l’ordinateur
live-hand-over-question = Laisser l’ordinateur jouer pour { $name } ? La place pourra être reprise.
live-yes = Oui
live-no = Non
live-relays = Relais et confidentialité
live-relay-connected = Connecté.
live-relay-slow = N’accepte que quelques messages par minute.
live-relay-refusing = Refuse : « { $reason } »
live-relay-unreachable = Injoignable.
live-trust = Les relais voient les adresses réseau, les heures et les tailles, mais aucun nom ni aucun coup. Qui a l’invitation peut regarder et prendre n’importe quelle place : ne la donnez qu’à des amis.
live-by-link = Envoyer plutôt la partie par lien

## During a game

live-your-turn = À vous de jouer à { $game }
live-connecting = Connexion…
live-sent = Tout ce que vous avez fait a quitté cet appareil.
live-sending = Envoi…
live-offline = Aucun relais n’est joignable.
live-unsent = Aucun relais n’est joignable, et votre coup n’a pas quitté cet appareil.
live-chip = Table en direct. { $state } { $count ->
        [0] Personne d’autre n’est en ligne.
       *[other] En ligne : { $names }.
    }
live-offline-detail = Aucun relais n’est joignable. Vos coups partiront dès que possible ; d’ici là, la partie peut continuer par lien.
live-offline-own-turn = Aucun relais n’est joignable. Jouez : votre coup partira plus tard, ou par lien.
live-next-awaited = La place qui doit jouer attend encore quelqu’un.
live-needs-update = Quelqu’un à cette table a un Cairn plus récent. Mettez celui-ci à jour pour voir ses coups.
live-variant = Un de vos coups en a croisé un autre, et la partie a continué sans lui. Il est gardé dans votre bibliothèque, comme une partie à part.
live-open-variant = La voir
live-seat-lost = La place de { $name } ne se joue plus sur cet appareil.
live-own-seat-lost = Votre place ne se joue plus sur cet appareil.
live-understood = OK
live-undo-needs-consent = Ce coup a été envoyé. Il sera annulé, avec tout ce qui l’a suivi, si les autres personnes sont d’accord.
live-undo-ask = Leur demander
live-undo-too-early = Ce coup a été joué avant que la partie n’arrive à cette table.
live-undo-awaited = Votre annulation attend l’accord de { $names }.
live-undo-withdraw = Retirer la demande
live-undo-refused = Votre annulation a été refusée par { $names }.
live-undo-title = Accepter une annulation ?
live-undo-asked = { $name } demande à annuler son dernier coup, avec tout ce qui l’a suivi.
live-undo-grant = Accepter
live-undo-refuse = Refuser
live-join-rematch = Rejoindre la revanche
live-rematch-begun = Les autres ont commencé une revanche.
