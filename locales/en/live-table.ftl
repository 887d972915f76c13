## Invitations and relays

live-invitation-not-found = there is no invitation in this link: the part after its “#” starts with “table”
live-invitation-later-version = this invitation is in a later format, so Cairn needs updating to read it
live-relay-address = “{ $address }” cannot be a relay, whose address looks like wss://relay.example.org
live-relays-too-many = a table can have at most { $limit } relays
live-no-relays = no relay is set; name one in the settings
live-no-randomness = this browser gives no random numbers, which a table’s keys need
live-unknown = this device knows no such table; ask for its invitation
live-no-room = this device’s storage is full; delete some games in the library, and try again
live-table-damaged = what this device had stored of it is damaged; open its invitation again, or go on by link from the library
live-ntfy-address = “{ $address }” cannot be an ntfy server, whose address looks like https://ntfy.example.org
live-refused-title = This table cannot be opened
live-refused = No table was opened: { $cause }.

## Coming in

live-title = { $game } with friends
live-host-lead = Everybody plays on their own device, in one room or over a week. Nobody needs an account.
live-go-on-lead = This game goes on at a live table, where friends take their seats on their own devices.
live-join-lead = You are invited to a game of { $game }.
live-invited-by = { $name } invites you to a game of { $game }.
live-privacy = Moves travel encrypted through { $relays }. Whoever runs such a relay sees your network address, and when and how much you send, but no name and no move.
live-choose-relays = Choose other relays
live-open = Open the table
live-sit-down = Take a seat
live-watch = Only show the board
live-choice-title = Is one of these seats yours?
live-choice-mine = { $name }: that seat is mine
live-choice-kept = kept for you
live-choice-computer = played by the computer
live-choice-elsewhere = played on another device
live-choice-new = No, give me a new seat

## The lobby

live-searching = Looking for the table…
live-not-found = The relays have nothing of this table yet. It will appear here as soon as whoever invited you opens it.
live-lobby-offline = { $cause } Nobody can join until one works. You can add a relay below, or start and send your turns by link.
live-join-offline = { $cause } Cairn keeps trying; meanwhile, ask for a fresh invitation, or for the game as a link.
live-seated = You have a seat. Anybody can start once all are here.
live-invite-lead = Friends scan this, or open the link.
live-invite = Invite
live-invitation = Invitation
live-link = The invitation’s link
live-add-computer = Computer
live-add-friend = Friend for later
live-remove = Remove seat { $seat }
live-remove-question = Take { $name } off the table?
live-remove-told = They will be told, and can take a seat again.
live-removed = Somebody has taken you off this table. You can take a seat again while it has room.
live-options = Options
live-hints = Allow hints
live-hints-seen = Everybody sees when somebody takes a hint.
live-hints-off = The host has turned hints off.
live-hint-in-turn = A hint can be had once those before you have bid.
live-start-alone = Start now; a friend joins later
live-leave = Leave this table

## Seats and relays

live-table = Live table
live-seat-here = On this device
live-seat-awaited = Has not come yet
live-seat-connected = Connected
live-seat-away = Away
live-seat-resigned = Has resigned
live-hints-taken = { $count ->
        [one] 1 hint taken
       *[other] { $count } hints taken
    }
live-watching = This device has no seat, and shows only what is open.
live-take = Play here
live-take-awaited-question = This seat is kept for a friend. Play it on this device too?
live-take-question = Play the seat of { $name } on this device? It will show that seat’s secrets, and their device is told.
live-hand-over = To computer
live-hand-over-question = Let the computer play for { $name }? The seat can be taken back.
live-yes = Yes
live-no = No
live-relays = Relays and privacy
live-relays-short = Relays
live-relay-connected = Connected.
live-relay-slow = Takes only a few messages a minute.
live-relay-refusing = Refuses: “{ $reason }”
live-relay-unreachable = Out of reach.
live-relay-keeps-nothing = Takes the game, but does not keep it.
live-relay-unnamed = Not contacted, until you agree.
live-relay-dropped = It is not in the table’s list, and serves until everybody has heard of that.
live-relay-drop = Drop { $relay }
live-relay-new = Another relay
live-relay-add = Add
live-relay-refused = No relay was added: { $cause }.
live-relay-retry = Try again now
live-relay-is-new = This table has a new relay, which needs your consent.
live-connect = Connect
live-answer = Answer
live-stragglers = The new relays have not heard from { $names } yet. A fresh invitation leads there.
live-trust = Relays see network addresses, times and sizes, but no name and no move. Whoever has the invitation can watch, and take any seat: give it to friends only.
live-by-link = Send the game by link instead

## During a game

live-connecting = Connecting…
live-sent = A relay holds all that you did.
live-sending = Sending…
live-offline = No relay is in reach.
live-not-kept = { $count ->
        [one] { $relays } does not keep this game.
       *[other] { $relays } do not keep this game.
    }
live-unsent = { $cause } Your move is not sent yet.
live-chip = Live table. { $state } { $count ->
        [0] Nobody else is connected.
       *[other] Connected: { $names }.
    }
live-outage = { $cause } Add one, or go on by link.
live-outage-own-turn = { $cause } Play on: your move goes out later.
live-stale = A move may have been lost since { $time }. It returns when your friend opens Cairn.
live-stale-ever = A move may have been lost on the way. It returns when your friend opens Cairn.
live-waiting-for = Waiting for { $names }.
live-nudge = Nudge
live-nudge-text = { $names }, it is your turn in { $game }:
live-other-game-waits = Another game waits for you.
live-next-game = Next game ({ $count })
live-call-is-asked = { $names } would like to be told of each turn.
live-call-question = { $names } would like to be told of each turn through { $server }. This device would post “Your turn” there after your move, with no name, move or invitation. That server would see your network address.
live-next-awaited = The seat that is to move still waits for its person.
live-needs-update = Somebody at this table has a later Cairn. Update this one to see their moves.
live-variant = A move of yours crossed another, and the game went on without it. It is kept in your library, as a game of its own.
live-open-variant = Look at it
live-seat-lost = The seat of { $name } is no longer played on this device.
live-own-seat-lost = Your seat is no longer played on this device.
live-seat-to-computer = Your seat was given to the computer, so that the game could go on. You can take it back under Seats.
live-seat-shared = Your seat is now played on another device too.
live-only-here = Only here
live-missed-start = The game began just as you sat down, so you are watching. You can take over a seat.
live-came-late = Every seat is taken, so you are watching. You can take over a seat.
live-hint-taken = { $name } took a hint.
live-understood = OK
live-undo-needs-consent = Your turn “{ $turn }” has been sent. All of it is taken back, with what came after it, if the other people agree.
live-undo-ask = Ask them
live-undo-too-early = That move was made before the game came to this table.
live-undo-after-resigning = A resignation has ended this game, so nothing can be taken back.
live-undo-lapsed = The request to undo has lapsed, since the game went on before everybody had answered.
live-undo-awaited = Waiting for { $names } to allow your undo.
live-undo-withdraw = Withdraw
live-undo-refused = Your undo was refused by { $names }.
live-undo-title = Allow an undo?
live-undo-asked = { $name } asks to take back their whole turn “{ $turn }”, with all that came after it.
live-undo-grant = Allow
live-undo-refuse = Refuse
live-rematch = Rematch, new deal
live-join-rematch = Join the rematch
live-rematch-begun = The others have begun a rematch.

## Being told of a turn

telling-title = Tell me when it is my turn
telling-hidden = While Cairn is open in the background
telling-allow = Allow notifications
telling-granted = Notifications are on. A phone soon stops a page that is out of sight, so ntfy is surer there.
telling-denied = This browser blocks Cairn’s notifications. Its settings for this site can allow them.
telling-missing = This browser has no notifications. On an iPhone, Cairn gets them once it is on the Home Screen.
telling-closed = While Cairn is closed
telling-ntfy = ntfy is a free app that needs no account. If your friends agree, their devices post “Your turn” to a random topic of yours on its server, with no name, move or invitation. That server sees network addresses and times.
telling-server = ntfy server
telling-turn-on = Turn ntfy on
telling-refused = ntfy was not turned on: { $cause }.
telling-step-install = Install the ntfy app from your phone’s app store. On a computer, its web page will do.
telling-open = Open my topic’s page
telling-step-subscribe = In the app, tap +, and subscribe to this topic on the server { $server }.
telling-topic = Your topic
telling-copy = Copy the topic
telling-copied = The topic was copied.
telling-step-test = See whether a message arrives.
telling-test = Send a test
telling-test-text = This is how Cairn tells you of your turn.
telling-test-sent = The server took the test. If nothing arrives, check the topic in the app.
telling-test-failed = { $server } did not take the test. Check its address and your connection.
telling-turn-off = Turn ntfy off
telling-friends = Tell friends of their turns through { $server }
