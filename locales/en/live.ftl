## Invitations and relays

live-invitation-not-found = there is no invitation in this link: the part after its “#” starts with “table”
live-invitation-cut = this invitation is cut short; ask for the whole of it
live-invitation-altered = this invitation was cut or changed on its way; ask for it again
live-invitation-later-version = this invitation is in a later format, so Cairn needs updating to read it
live-relay-address = “{ $address }” cannot be a relay, whose address looks like wss://relay.example.org
live-relays-too-many = a table can have at most { $limit } relays
live-no-relays = no relay is set; name one in the settings
live-no-randomness = this browser gives no random numbers, which a table’s keys need
live-unknown = this device knows no such table; ask for its invitation
live-refused-title = This table cannot be opened
live-refused = No table was opened: { $cause }.

## Coming in

live-title = { $game } with friends
live-host-lead = Everybody plays on their own device, in one room or over a week. Nobody needs an account.
live-go-on-lead = This game goes on at a live table, where friends take their seats on their own devices.
live-join-lead = You are invited to a table.
live-privacy = Moves travel encrypted through { $relays }. Whoever runs such a relay sees your network address, and when and how much you send, but no name and no move.
live-choose-relays = Choose other relays
live-open = Open the table
live-sit-down = Take a seat
live-watch = Only show the board

## The lobby

live-searching = Looking for the table…
live-not-found = The relays have nothing of this table yet. It will appear here as soon as whoever invited you opens it.
live-lobby-offline = No relay is in reach, so nobody can join yet. You can start all the same, and send your turns by link.
live-join-offline = No relay is in reach. Cairn keeps trying; meanwhile, ask for the game as a link.
live-seated = You have a seat. Anybody can start once all are here.
live-invite-lead = Friends scan this, or open the link.
live-invite = Invite
live-link = The invitation’s link
live-add-computer = Computer
live-add-friend = Friend for later
live-remove = Remove seat { $seat }
live-options = Options
live-start-alone = Start now; a friend joins later
live-leave = Leave this table

## Seats and relays

live-table = Live table
live-seat-here = On this device
live-seat-awaited = Has not come yet
live-seat-connected = Connected
live-seat-away = Away
live-watching = This device has no seat, and shows only what is open.
live-take = Play here
live-take-question = Move the seat of { $name } to this device? It will show that seat’s secrets.
live-hand-over = To computer
live-hand-over-question = Let the computer play for { $name }? The seat can be taken back.
live-yes = Yes
live-no = No
live-relays = Relays and privacy
live-relay-connected = Connected.
live-relay-slow = Takes only a few messages a minute.
live-relay-refusing = Refuses: “{ $reason }”
live-relay-unreachable = Out of reach.
live-trust = Relays see network addresses, times and sizes, but no name and no move. Whoever has the invitation can watch, and take any seat: give it to friends only.
live-by-link = Send the game by link instead

## During a game

live-your-turn = Your turn in { $game }
live-connecting = Connecting…
live-sent = All that you did has left this device.
live-sending = Sending…
live-offline = No relay is in reach.
live-unsent = No relay is in reach, and your move has not left this device.
live-chip = Live table. { $state } { $count ->
        [0] Nobody else is connected.
       *[other] Connected: { $names }.
    }
live-offline-detail = No relay is in reach. Your moves go out when one is; until then the game can go on by link.
live-offline-own-turn = No relay is in reach. Play on: your move goes out later, or by link.
live-next-awaited = The seat that is to move still waits for its person.
live-needs-update = Somebody at this table has a later Cairn. Update this one to see their moves.
live-variant = A move of yours crossed another, and the game went on without it. It is kept in your library, as a game of its own.
live-open-variant = Look at it
live-seat-lost = The seat of { $name } is no longer played on this device.
live-own-seat-lost = Your seat is no longer played on this device.
live-understood = OK
live-undo-needs-consent = This move has been sent. It is taken back, with all that came after it, if the other people agree.
live-undo-ask = Ask them
live-undo-too-early = That move was made before the game came to this table.
live-undo-awaited = Waiting for { $names } to allow your undo.
live-undo-withdraw = Withdraw
live-undo-refused = Your undo was refused by { $names }.
live-undo-title = Allow an undo?
live-undo-asked = { $name } asks to take back their last move, with all that came after it.
live-undo-grant = Allow
live-undo-refuse = Refuse
live-join-rematch = Join the rematch
live-rematch-begun = The others have begun a rematch.
