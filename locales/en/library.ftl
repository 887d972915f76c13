## The library

library-title = Library
library-continue = Continue
library-empty = No games yet. Every game that you start or open is saved here, move by move. You can also drop a file on this page, or paste a link.
library-empty-app = This app has a library of its own, apart from Safari’s. If you copied your games there, or a friend’s link, choose “Paste a game”. If you exported a backup, choose “Open a file or backup”.
library-unfinished = Unfinished
library-finished = Finished
library-unreadable = Cannot be opened
library-your-turn = Your turn
library-your-turns = Your turn ({ $count })
library-your-turn-in = Your turn in { $game }
library-with = With { $names }
library-your-answer = Needs your answer
library-to-table = To the table
library-you-resigned = You resigned
library-leave-question = Your friends are still playing
library-leave-detail = If you only delete this game, they are not told, and wait for your move. Resign first, from the table’s menu.
library-leave-delete = Delete anyway
library-leave-resign = Go and resign
today-at = today { $time }
library-unsent = Not sent yet
library-waiting = Waiting for friends
library-waiting-count = Games with friends ({ $count })
library-waiting-for = Waiting for { $name }
library-choose-seat = Choose your seat
library-send = Send { $title }
library-uncounted = Not in statistics
library-claim = Say whose seat is yours in { $title }
library-more = Show more
library-live = Live
library-lobby = Waiting for the game to start
library-lobby-ready = Ready to start
library-has-ended = See how it ended
library-checking = Checking…
library-still-checking = { $state } (checking…)
library-as-of = { $state }, as of { $time }
library-unchecked = { $state } (not checked)
library-last-move = Last move: { $time }
library-table-unstored = This browser cannot store a live table. Moves still go out, but keep its invitation, or make room in the library.
library-daily = Daily deal
library-assisted = Assisted
library-other-course = Variant
library-progress = { $percent }% played
library-progress-turn = { $percent }% played, { $name } to move
resigned = resigned
library-won = { $count ->
    [one] { $names } won
   *[other] { $names } shared the win
}
library-rename = Rename { $title }
library-rename-title = Rename the game
library-rename-label = Title
library-rename-confirm = Save
library-download = Download { $title }
library-delete = Delete { $title }
library-deleted = “{ $title }” was deleted.
library-bin = Recently deleted
library-bin-note = The last 30 deleted games stay here for 30 days, unless storage runs out.
library-unstored = Kept only until you close this page
library-bin-restore = Restore
library-bin-empty = Delete for good
library-bin-empty-question = { $count ->
    [one] This game cannot be restored afterwards.
   *[other] These { $count } games cannot be restored afterwards.
}
library-bin-empty-confirm = Delete
library-undo-delete = Undo

library-open = Open a file or backup
library-paste = Paste a game
library-paste-label = A link, a record or a backup. Text around it does no harm.
library-paste-open = Open
library-export = Export a backup
library-refused = This could not be opened: { $cause }.
library-file-refused = “{ $file }” could not be opened: { $cause }.
library-file-unreadable = the browser could not read it
library-file-added = “{ $file }” is in the library.
library-imported = The backup was imported: { $added ->
    [one] { $added } game
   *[other] { $added } games
} added, { $extended } brought up to date, { $known } already here.
library-importing = Importing the backup…
library-imported-damaged = { $count ->
    [one] One more arrived damaged, and is kept as it is.
   *[other] { $count } more arrived damaged, and are kept as they are.
}
library-imported-no-room = { $count ->
    [one] One found no room, as storage is full: keep the backup.
   *[other] { $count } found no room, as storage is full: keep the backup.
}
library-imported-blocked = { $count ->
    [one] One is here only until you close this page, as the browser blocks storage.
   *[other] { $count } are here only until you close this page, as the browser blocks storage.
}
backup-too-large = a backup is at most 20 MB
backup-later-version = this backup is in a later format, so Cairn needs updating to read it
backup-damaged = this backup is cut short or damaged, at line { $line }
backup-curly-quotes = an editor has given this backup curly quotation marks, at line { $line }; use the file as Cairn exported it
backup-bad-encoding = this backup was saved again in another encoding than UTF-8; use the file as Cairn exported it
backup-foreign-key = this backup holds something that is not a saved game
backup-question = Is this backup yours?
backup-of = It was made by { $name }, and holds { $count ->
    [one] { $count } game
   *[other] { $count } games
}.
backup-of-nobody = It holds { $count ->
    [one] { $count } game
   *[other] { $count } games
}, and no name.
backup-other-name = You are { $name } here. If you call it yours, its name, results and rating merge with yours for good.
backup-question-detail = Your own backup adds its results, puzzles, variations and live tables to yours, and this device then contacts those tables’ relays. Someone else’s brings only games.
backup-mine = It is mine
backup-not-mine = Only the games
backup-only-games = Your own results and rating are untouched.
backup-no-entries = It had no new results, puzzles or variations.
backup-entries = It also brought { $entries }.
backup-results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
backup-puzzles = { $count ->
    [one] { $count } puzzle tried
   *[other] { $count } puzzles tried
}
backup-variations = { $count ->
    [one] { $count } variation
   *[other] { $count } variations
}
backup-name = your name, { $name }
backup-tables = { $count ->
        [one] 1 live table
       *[other] { $count } live tables
    }
backup-holds-invitations = A backup holds the invitations of your live tables. Whoever has it can take your seats.
backup-damaged-entries = { $count ->
    [one] One entry, such as a result, was damaged and is left out.
   *[other] { $count } entries, such as results, were damaged and are left out.
}
backup-entries-unstored = Not all of that could be stored: keep the backup.

library-unopened-title = This game cannot be opened
library-missing = This game is not saved in this browser. An address like this one works only on the device that it comes from: to send a game, use Share at its table.
library-unreadable-save = Unreadable save
library-later = Saved by a later Cairn
library-later-detail = Update Cairn to open this game. Until then it is left as it is.
library-damaged = Damaged save
library-damaged-game = Damaged save of { $game }
library-damaged-partly = Part of this save cannot be read. It is kept as it is.
library-damaged-wholly = No move of this save can be read. It is kept as it is.
library-recover = Open up to the last good move
library-recovered = This copy has the moves that could be read. The damaged save is still in the library.
library-download-raw = Download as it is

## Storage

storage-understood = OK
storage-blocked = This game is not being saved: the browser blocks storage.
storage-full = This game is not being saved: storage is full. Deleting other games makes room.
storage-games-blocked = { $count ->
    [one] One game is not being saved, as the browser blocks storage. It is lost when you close this page.
   *[other] { $count } games are not being saved, as the browser blocks storage. They are lost when you close this page.
}
storage-games-full = { $count ->
    [one] One game is not being saved, as storage is full. Delete others to make room for it.
   *[other] { $count } games are not being saved, as storage is full. Delete others to make room for them.
}
storage-journal-full = Your latest progress or settings are not saved: storage is full. Deleting games makes room, and keeps their results.
storage-journal-blocked = Your progress and settings last only until you close this page: the browser blocks storage.
storage-conflict = This game was changed in another tab at the same time. Both versions are in the library; this is the one that you played here.
storage-title = Saved games
storage-safari = Safari clears saved games after a week without a visit.
storage-move = Move to the Home Screen
storage-move-why = On the Home Screen, Cairn keeps its games. It starts there with an empty library, so take yours along.
storage-move-take = Copy your games, or export them as a file.
storage-move-copy = Copy my games
storage-move-copied = Your games were copied.
storage-move-install = In Safari, choose Share, then “Add to Home Screen” (on a Mac, “Add to Dock”).
storage-move-bring = Open Cairn from there, and choose “Bring my games”.
storage-app-is-empty = Games that you played in Safari are not in this app yet.
storage-bring = Bring my games
storage-app-may-be-cleared = This device may clear saved games when it runs short of space. Keep a backup.
storage-needs-leave = This browser may clear saved games when it runs short of space, unless you allow Cairn persistent storage. It will ask you.
storage-keep = Keep my games
storage-lasting = The browser keeps your games until you clear its site data.
storage-declined = The browser did not agree. Keep a backup from the library.
storage-may-be-cleared = This browser may clear saved games when it runs short of space. Install Cairn, or keep a backup.

## Sharing

share-title = Share this game
share-about = The link holds the whole game so far. To play by link, send a new one after each of your turns.
share-about-finished = The link holds the whole game, move by move.
share-link = Link to this game
share-qr = QR code of the link
share-qr-too-long = This link is too long for a QR code.
share-copy = Copy link
share-system = Share…
share-send-again = Send again
share-other-ways = QR code and other ways to send
share-live = Play this game live
share-download = Download record
share-download-short = Download
share-link-copied = The link was copied.
share-link-to-paste = The link was copied. Paste it into a message to your friend.
share-file-copied = The file could not be shared, so its text was copied. Paste it into a note to keep it.
share-text-copied = Copied. Paste it wherever you like.
share-copy-failed = The browser did not allow copying.
share-download-failed = The browser did not allow the download.
share-secrets-title = This record shows every secret
share-secrets = The game is not over, and its record lists every hand, bid and face-down worker. Whoever reads it can no longer play fairly.
share-secrets-download = Download anyway
share-arrived-older = What you opened is an earlier state of this game. Your saved game is further on, and is shown here.
share-arrived-diverged = What you opened has other moves than your saved game. It is shown here, and both are in the library.
share-link-refused-title = This link cannot be opened
share-link-refused = No game was opened: { $cause }.

backup-sets = { $count ->
    [one] { $count } set of Moai’s numbers
   *[other] { $count } sets of Moai’s numbers
}
