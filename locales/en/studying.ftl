board-title = Analysis
board-open = Analyse
board-back = Back
board-last = To the end
board-share = Share this position
board-status = { $turn }: { $name }
board-in-variation = Variation: { $name } to play
board-end = The end
board-tab-turn = This turn
board-tab-list = All turns
board-make-move = Try a move
board-show-more = More
board-played = Played ({ $grade }):
board-tried = You tried ({ $grade }):
board-foreseen = Foreseen ({ $grade }):
board-foresee = Show how
board-variation = Variation
board-leave = Back to the game
board-delete = Delete this variation
board-percent = { $percent }%
board-round = Round
board-secrets = Show all secrets
board-sealed-bid = Sealed bid
board-guarded = Until the game is over, a move that you try is rated but not played out, as that would show secrets.
board-marks-assisted = This game is not over. Analysing it marks it as assisted.
board-has-secrets = This game is not over, and its players have secrets. Until it ends, it can be analysed only on a device at which one of them plays alone.

report-accuracy = Accuracy
report-luck = Luck
report-show = { $name }, { $grade }: { $count }. Show the next
report-key = ?! is an inaccuracy, ? a mistake and ?? a blunder: tap a number to see them. Luck is what chance gave or took, in points of win chance.
report-learn = Learn from your mistakes ({ $count })
report-for = For { $name }
report-done-well = Done well
report-nearest = Nearest to the best
report-mattered = { $count ->
    [0] The coach found no error.
    [one] The turn that mattered
   *[other] The { $count } turns that mattered
}
report-fall = from { $before } to { $after }
habit-title = To work on: { $advice }
habit-practise = Puzzles on this

library-analyse = Analyse { $title }

exercise-show = Show the solution
exercise-retry = Try again
exercise-replay = Play it out
exercise-judging = Checking…
exercise-wrong = There is better.
exercise-right = Well played!
exercise-shown = Here is the solution.
exercise-solution = Solution:

mistake-title = Learn from your mistakes
mistake-status = Mistake { $number } of { $count }
mistake-task = { $turn }: you played { $played }, which wins { $chance } of the time. Find something better.
mistake-skip = Skip this one
mistake-next = Next mistake
mistake-finish = Finish
mistake-finished = That was the last. You put right { $found } of { $count }.

puzzles-title = Puzzles
puzzles-themes = By theme
puzzles-solved = { $tried ->
    [0] { $count } puzzles.
   *[other] { $count } puzzles. Solved at the first try: { $solved } of { $tried }.
}
puzzles-not-loaded = The puzzles could not be loaded. Reloading the page may help.
puzzle-missing = There is no puzzle at this address. The link may have been cut short.
puzzle-task = You play { $name }. { $task }
puzzle-about = Theme: { $theme }. Rated { $rating }. { $proof }
puzzle-rating = Your rating: { $rating }
puzzle-no-rating = { $left ->
    [one] One puzzle to a rating
   *[other] { $left } puzzles to a rating
}
puzzle-tried-before = You have tried this one before, so your rating stays.
puzzle-unrated = An unrated puzzle
puzzle-daily = Today’s puzzle
puzzle-daily-done = Today’s puzzle: tried
puzzle-next = Next puzzle
puzzle-share = Share this puzzle

guide-link = Strategy guide
guide-title = { $game }: strategy
guide-source = The figures come from games that Cairn’s computer played against itself.
guide-try = Try a puzzle: { $theme }
