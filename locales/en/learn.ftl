## The rules reference

rules-title = Rules of { $game }
rules-options = Options
rules-ruling = Our ruling
rules-ours = Our design
rules-legend = “Our ruling” marks how we settle a case that the published rules leave open, and “Our design” what we made up ourselves.
rules-learn = Learn by playing
rules-play = Start a game

## The coach

learn-coach = Tutorial
learn-learner = Novice
learn-progress = { $done } of { $steps } steps done
learn-hurry = Speed up
learn-next = Next
learn-back = Previous step
learn-leave = Leave the tutorial
learn-show = Show me
learn-retry = Set it up again
learn-nudge-play = That is a legal move, but for now follow the mark.
learn-nudge-read = No move yet: read on first.
learn-astray = The game has left the lesson’s path, but this step can be set up again.
learn-done-title = You know how to play
learn-done = Finish this game on your own, or start a fresh one. In either, you can ask for a hint and look up the rules at any time.
learn-play-on = Play on
learn-new-game = New game
