home-welcome = Première visite ?
home-welcome-text = Apprenez un jeu en y jouant. Un guide vous montre chaque étape.
home-learn-game = Apprendre { $game }

name-question = Comment vous appeler ?
name-yours = Votre nom
name-use = Il figure à votre place et dans les parties que vous partagez. Sans nom, vous serez « { $name } ». Vous pourrez en changer dans les réglages.
name-withheld = Nomade
