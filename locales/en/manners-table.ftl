resign = Resign
resign-as = { $name } resigns
resign-question = Resign this game?
resign-cancel = Keep playing
resign-ends = The game ends at once, and counts as a loss. This cannot be undone.
resign-goes-on = The computer plays the seat on, and it comes last whatever its points. This counts as a loss, and cannot be undone.
resign-ended = { $name } resigned.
resign-played-on = { $name } resigned. The computer plays the seat on.
resign-standing-in = The computer plays for { $name }
resign-won = { $name } wins by resignation
resign-no-final-scoring = These are the points as they stood. The game did not reach its final scoring.
resigned-name = { $name } (resigned)

fair-seats = Until the game is over, a friend’s seat cannot be played at this device. If you chose the wrong seat, delete the game for good in the library, and open the link again.
fair-undo = With friends elsewhere, a move stands once a draw, a roll or a secret has followed it.
fair-computer = Only your friend can hand their seat to the computer, which would play their cards.
fair-no-branch = This game with friends is not over, and a copy of it would show their secrets. You can play on from here once it has ended.
fair-branched = This is a new game with other draws to come, since the one with your friends is not over.
