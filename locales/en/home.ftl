home-welcome = New here?
home-learn-game = Learn { $game }
home-welcome-text = Learn a board game by playing it.
home-play = Play the computer
home-rival = { $number ->
    [1] { $name }, the easiest
   *[other] Your rival: { $name }
}
home-journey = Journey
home-more = More
home-friends-detail = A live table, each at their own device
home-new-detail = Two to five, at this device, by link or with computers
home-learn-detail = A coach shows you each step
home-rules-detail = All of them, with pictures
home-guide-detail = What strong players do
home-box = My box
home-box-detail = Play with the numbers of your own copy
home-next-step = Your next step in { $game }
home-today = Today
home-calendar = Calendar
home-deal-begun = Resume daily deal
home-deal-over = Finished
home-deal-resigned = Resigned
home-deal-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
home-deal-par = { $points } · par { $par }
home-puzzle = Puzzle
home-puzzle-solved = Solved
home-puzzle-tried = Tried

name-question = What shall we call you?
name-yours = Your name
name-use = It stands at your seat, and in the games that you share. Without one you are “{ $name }”. You can change it in the settings.
name-withheld = Traveller
