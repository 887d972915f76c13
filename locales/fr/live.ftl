## Invitations and relays

live-invitation-not-found = ce lien ne contient pas d’invitation : ce qui suit son « # » commence par « table »
live-invitation-cut = cette invitation est tronquée ; demandez-la en entier
live-invitation-altered = cette invitation a été tronquée ou modifiée en chemin ; redemandez-la
live-invitation-later-version = cette invitation est dans un format plus récent ; il faut mettre Cairn à jour pour la lire
live-relay-address = « { $address } » ne peut pas être un relais, dont l’adresse ressemble à wss://relais.example.org
live-relays-too-many = une table a au plus { $limit } relais
