## Invitations and relays

live-invitation-not-found = dieser Link enthält keine Einladung: Der Teil nach seinem „#“ beginnt mit „table“
live-invitation-cut = diese Einladung ist abgeschnitten; lass sie dir vollständig schicken
live-invitation-altered = diese Einladung wurde unterwegs gekürzt oder verändert; lass sie dir noch einmal schicken
live-invitation-later-version = diese Einladung hat ein neueres Format; zum Lesen muss Cairn aktualisiert werden
live-relay-address = „{ $address }“ kann kein Relay sein; dessen Adresse sieht aus wie wss://relay.example.org
live-relays-too-many = ein Tisch kann höchstens { $limit } Relays haben
