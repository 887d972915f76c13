## Invitations and relays

live-invitation-not-found = there is no invitation in this link: the part after its “#” starts with “table”
live-invitation-cut = this invitation is cut short; ask for the whole of it
live-invitation-altered = this invitation was cut or changed on its way; ask for it again
live-invitation-later-version = this invitation is in a later format, so Cairn needs updating to read it
live-relay-address = “{ $address }” cannot be a relay, whose address looks like wss://relay.example.org
live-relays-too-many = a table can have at most { $limit } relays
