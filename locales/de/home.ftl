home-welcome = Neu hier?
home-welcome-text = Lerne ein Spiel in zehn Minuten, indem du es spielst. Jeder Schritt wird dir gezeigt.
home-learn-game = { $game } lernen
home-next = Als Nächstes
home-invite = Freunde einladen
home-invite-text = { $game }, alle am eigenen Handy
home-puzzle = Aufgabe des Tages
home-puzzle-text = Finde den besten Zug
home-puzzles = Aufgaben

name-question = Wie sollen wir dich nennen?
name-yours = Dein Name
name-use = Er steht an deinem Platz und in den Partien, die du teilst. Ohne Namen heißt du „{ $name }“. Unter „Neue Partie“ kannst du ihn ändern.
name-withheld = Gast
