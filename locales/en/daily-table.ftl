daily-calendar = Calendar
daily-month-earlier = Earlier month
daily-month-later = Later month
daily-month-hint = Choose any past day to play it
daily-key-par = Par reached
daily-key-puzzle = Puzzle
daily-chosen = The chosen day
daily-today = Today
daily-past = Outside the streak
daily-travelled = Cut short by travel: your streak held
daily-to-come = This day has not come here yet
daily-start = Play
daily-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
}, place { $place } of { $players }
daily-par = Par { $par }
daily-par-beaten = Par { $par } beaten by { $by }
daily-par-matched = Par { $par } matched
daily-par-missed = { $by } short of par { $par }
daily-puzzle = Puzzle
daily-puzzle-solved = Puzzle solved
daily-puzzle-missed = Puzzle missed
daily-puzzle-of = Puzzle of { $date }
daily-no-streak = New deals every day
daily-streak-begin = The same for everybody. Par is a strong player’s score from your seat. Finish one to begin a streak.
daily-streak-keep = Finish one of today’s deals to keep it.
daily-streak-kept = Today is done. New deals come at midnight.
daily-streak-best = Best: { $days }
daily-about = Everybody has the same tiles or cards on a date, and rivals who answer alike. Par is what a strong computer player (hard) scores when it plays the deal from your seat. A day counts for the streak if you begin either deal on that day and end it by the next.

deal-challenge = Challenge friends
deal-compare = Compare with friends
deal-rank = Place { $rank } of { $count } among friends
deal-to-beat = To beat: { $points }, by { $name }
deal-first-stands = Among friends, your first try stands
deal-list = Deals with friends
deal-none = After any game against the computer, you can challenge friends to the same deal. The results gather here.
deal-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

deal-title = One deal for all
deal-against = You have seat { $seat }, against { $names }
deal-your-seat = your seat
deal-of-day = Daily deal of { $date }
deal-about = Everybody plays alone, with the same luck and against the same rivals. Your first try counts.
deal-play = Play this deal
deal-dare = { $name } scored { $points }. Can you beat that?
deal-resume = Resume
deal-again = Play again (your first try stands)
deal-to-come = This is the daily deal of { $date }. You can play it from that day on.
deal-remove = Take off my list
deal-remove-detail = Its results stay in your journal, and any link to this deal brings it back.
deal-added = { $count ->
    [one] A new result has come from { $names }.
   *[other] { $count } new results have come from { $names }.
}
deal-known = { $count ->
    [one] You have this link’s result already.
   *[other] You have this link’s results already.
}
deal-refused = The result of { $name } was left out: { $cause }.
deal-other-set-up = its game has another deal, seat, rival or option
deal-unfinished = its game is not finished
deal-other-chance = its draws or rolls are not those of this deal

deal-results = Results
deal-you = You
deal-repeat = Later try
deal-place = { $place ->
    [1] won
    [2] 2nd in game
    [3] 3rd in game
   *[other] { $place }th in game
}
deal-proof-word = As reported, until their result is sent
deal-proof-replayed = Replayed; the rivals’ moves are not checked yet
deal-proof-checked = Checked, move by move
deal-proof-free = Replayed, but its rivals chose freely and answered otherwise
deal-proof-other = No rank: its rivals did not move as they do here. It may be from another version of Cairn
deal-strike = Remove the result of { $name }
deal-restore = { $count ->
    [one] Show the removed result again
   *[other] Show the { $count } removed results again
}
deal-awaited = When a friend sends their result, open its link here and it joins this table.
deal-hidden = The others’ moves stay hidden until you have played.
deal-as-reported = Whether a game was assisted, or a later try, is as its sender reports.

deal-your-name = Your name, as your friends will see it
deal-send-challenge = Send the challenge
deal-send-own = Send my result
deal-send-all = Send all results
deal-about-challenge = One link for all your friends. It holds the deal and your score, if you have one, and not a single move.
deal-about-results = Whoever opens this link gets the scores in their table. They see the moves only when they have played the deal.
deal-left-out = { $count ->
    [one] It has no room for the last result.
   *[other] It has no room for the last { $count } results.
}

deal-gallery = Side by side
deal-compared-with = Compared with
deal-parted = Parted from { $name }: { $turn }
deal-parted-by-rival = Parted from { $name }: { $turn }, by a move of { $rival }
deal-never-parted = No turn differs from the game of { $name }
deal-see-turn = See that turn
deal-see-game = See the game

backup-deals = { $count ->
    [one] { $count } deal with friends
   *[other] { $count } deals with friends
}
