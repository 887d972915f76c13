## The rules reference

rules-title = Règles de { $game }
rules-options = Options
rules-ruling = Notre arbitrage
rules-ours = Notre création
rules-legend = « Notre arbitrage » signale un cas que les règles publiées laissent ouvert et que nous tranchons, « Notre création » ce que nous avons inventé.
rules-learn = Apprendre en jouant
rules-play = Lancer une partie

## The coach

learn-coach = Tutoriel
learn-learner = Novice
learn-progress = Étapes faites : { $done } sur { $steps }
learn-hurry = Accélérer
learn-next = Suivant
learn-back = Étape précédente
learn-leave = Quitter le tutoriel
learn-show = Montrez-moi
learn-retry = Remettre en place
learn-nudge-play = Ce coup est permis, mais pour l’instant suivez le repère.
learn-nudge-read = Pas encore de coup : lisez d’abord la suite.
learn-astray = La partie s’est écartée de la leçon, mais cette étape peut être remise en place.
learn-done-title = Vous savez jouer
learn-done = Terminez cette partie sans guide, ou lancez-en une nouvelle. Vous pourrez toujours y demander un conseil et consulter les règles.
learn-play-on = Continuer
learn-new-game = Nouvelle partie
