menu = Menu
undo = Undo
redo = Redo
skip = Skip ahead
share = Share
seats = Seats
log = Log
log-earlier = Show earlier moves
announcements = What is happening
status-turn = { $name } to play
status-turns = { $names } to play
status-many-turns = { $count } players to play
status-thinking = { $name } is thinking…
status-chance = Drawing…
status-unnamed = Waiting moves are being played…
status-over = Game over
winners = { $count ->
    [one] { $names } wins
   *[other] { $names } share the win
}
worker-failed = The computer could not think in the background. The game goes on with a simpler player standing in, and is unrated.
worker-stalled = The computer could not think. Your game is kept, and waits for its move.
worker-again = Try again
coach-failed = The coach could not be started. Reloading the page may help; your game is kept.

question-title = Play it anyway?
question-confirm = Play it

undo-question = Take it back?
undo-confirm = Take it back
undo-past-chance = This goes back past a draw, a roll or a revealed secret. The luck stays the same, and the game will be marked as assisted.
undo-friends = This takes back what { $names } played.
undo-sent = These moves have been sent or received already, so your friends would have another game than you.
undo-queues = The moves that { $names } queued will be dropped.
undo-others-decision = This takes back the last decision of the player before, who then chooses again.

curtain-pass = Pass to { $name }
curtain-lift = I am { $name }
curtain-send-link = Send a link instead
seat-choice = Which seat is yours?
seat-choice-one = I am { $name }
seat-choice-pending = Nobody has said who is at this device
seat-choice-open = Choose a seat
seat-choice-next = to play
seat-choice-none = I am only watching
seat-choice-all = We are all here
seats-assisted = A seat that changes hands marks the game as assisted.
seats-choose-again = Change who is at this device
waiting-for = { $name } plays next, by link
waiting-close = Put this away
send-link = Send the link
share-after-computers = The computer is finishing its turn…

history = History
history-first = To the start
history-previous = One turn back
history-next = One turn on
history-last = To the present
history-place = After turn { $turn } of { $turns }
history-branch = Play on from here
history-branched = This is a new game. The one that it came from is in the library.
history-close = Close the history

hint = Hint
hint-thinking = Looking for good turns…
hint-play = Play it
hint-to-win = to win
hint-chance = { $percent ->
    [0] <1%
    [100] >99%
   *[other] { $percent }%
}
hint-close = Close the hint
win-chance = { $percent ->
    [0] Under 1% to win
    [100] Over 99% to win
   *[other] { $percent }% to win
}

review = Review
review-progress = The coach is going through the game…
review-chances = Chances to win
review-chart = Each player’s chance to win in percent, turn by turn
