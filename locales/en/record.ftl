## Why a record or a link is refused

record-at-line = line { $number }, “{ $text }”: { $cause }
record-too-large = the input is larger than 1 MB, which no record or link is
record-too-many-moves = a record has at most { $limit } moves
record-not-found = there is no record here: a record starts with the line “cairn 1”
record-later-version = this record is in a later format, so Cairn needs updating to read it
record-version-zero = there is no such version: the first is “cairn 1”
record-no-game = the header must name the game first, as in “game glen-more” or “game moai”
record-unknown-game = the game “{ $name }” is unknown here
record-unknown-option = this game has no such option; it has { $known }
record-unknown-seat-kind = “seat” is followed by “human” or by a computer player; these are { $bots }
record-bot-of-other-game = this computer player does not play this game
record-too-many-seats = a game has at most { $limit } seats
record-repeated-line = a record has only one “{ $keyword }” line
record-unknown-line = this is neither a header line nor a move
record-header-after-move = header lines come before the first move
record-bad-number = this must be a whole number from 0 to { $largest }
record-bad-encoding = this name is in an unknown encoding; save the file as UTF-8
resign-no-such-seat = “resign” is followed by the number of a seat, from 1 to { $count }
resign-twice = seat { $seat } has resigned already
resign-after-the-end = the game is over, so nobody can resign
record-needs-version = a record with “{ $keyword }” in it starts with the line “cairn 2”

link-not-found = there is no game in this link: the part after its “#” starts with “cairn”
link-cut = this link is cut short; ask for the whole of it
link-altered = this link was cut or changed on its way; ask for it again
link-too-long = this link is far longer than that of any game
link-later-version = this link is in a later format, so Cairn needs updating to read it
link-other-rules = this link was made by a Cairn whose rules differ from this one's, so one of the two needs updating
link-is-invitation = this is an invitation to a live table, and holds no game; open it in a browser
link-is-puzzle = this is the link of a puzzle that is unknown here
link-names-no-place = This link names no position, or was cut short before it. The board shows the start of the game.
input-not-found = there is no game here: a record starts with the line “cairn 1”, and a link has “#cairn” in it
input-not-plain-text = this was saved as { $format }, not as plain text; use the original file, or save it again as plain text
input-bad-encoding = this text is in an unknown encoding; save it as UTF-8
record-first-line-altered = a record’s first line is just “cairn 1”; remove the quotation marks, bullets or markup that an editor has added
record-lines-joined = this record has lost its line breaks; ask for the file, or for a link

head-start-shape = a head start is a seat, what it gets and how many, as in “head-start 2 points 10”
head-start-no-such-seat = a head start is for one of the seats, from 1 to { $count }
head-start-unknown-gift = this game has no such head start; it has { $known }
head-start-too-large = a head start in “{ $gift }” is at most { $most }
head-start-repeated = seat { $seat } has a head start in “{ $gift }” already
set-not-in-this-game = this game’s numbers cannot be changed; only Moai has “set” lines

header-empty = there are no header lines here
header-of-other-game = the game to be played is { $game }
link-is-set = this is the link of a set of Moai’s numbers, and holds no game
link-is-deal = this is the link of a deal that friends share; open it in a browser
