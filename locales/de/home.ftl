home-welcome = Neu hier?
home-welcome-text = Lerne ein Spiel, indem du es spielst. Jeder Schritt wird dir gezeigt.
home-learn-game = { $game } lernen

name-question = Wie sollen wir dich nennen?
name-yours = Dein Name
name-use = Er steht an deinem Platz und in den Partien, die du teilst. Ohne Namen heißt du „{ $name }“. In den Einstellungen kannst du ihn ändern.
name-withheld = Gast
