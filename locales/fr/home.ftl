home-welcome = Première visite ?
home-learn-game = Apprendre { $game }
home-welcome-text = Apprenez un jeu en y jouant.
home-play = Contre l’ordinateur
home-rival = { $number ->
    [1] { $name }, le plus facile
   *[other] Rival : { $name }
}
home-journey = Voyage
home-more = Plus
home-friends-detail = Une table en direct, chacun sur son appareil
home-new-detail = De deux à cinq, sur cet appareil, par lien ou avec l’ordinateur
home-learn-detail = Un guide vous montre chaque étape
home-rules-detail = En entier, avec des images
home-guide-detail = Ce que font les bons joueurs
home-box = Ma boîte
home-box-detail = Jouez avec les valeurs de votre exemplaire
home-next-step = Prochaine étape à { $game }
home-today = Aujourd’hui
home-calendar = Calendrier
home-deal-begun = Reprendre la donne
home-deal-over = Terminée
home-deal-resigned = Abandon
home-deal-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
home-deal-par = { $points } · par { $par }
home-puzzle = Problème
home-puzzle-solved = Résolu
home-puzzle-tried = Essayé

name-question = Comment vous appeler ?
name-yours = Votre nom
name-use = Il figure à votre place et dans les parties que vous partagez. Sans nom, vous serez « { $name } ». Vous pourrez en changer dans les réglages.
name-withheld = Nomade
