home-welcome = Première visite ?
home-welcome-text = Apprenez un jeu en dix minutes, en y jouant. Un guide vous montre chaque étape.
home-learn-game = Apprendre { $game }
home-next = À suivre
home-invite = Inviter des amis
home-invite-text = { $game }, chacun sur son téléphone
home-puzzle = Problème du jour
home-puzzle-text = Trouvez le meilleur tour
home-puzzles = Problèmes

name-question = Comment vous appeler ?
name-yours = Votre nom
name-use = Il figure à votre place et dans les parties que vous partagez. Sans nom, vous serez « { $name } ». Nouvelle partie permet d’en changer.
name-withheld = Nomade
