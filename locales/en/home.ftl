home-welcome = New here?
home-welcome-text = Learn a game by playing it. A coach shows you each step.
home-learn-game = Learn { $game }

name-question = What shall we call you?
name-yours = Your name
name-use = It stands at your seat, and in the games that you share. Without one you are “{ $name }”. You can change it in the settings.
name-withheld = Traveller
