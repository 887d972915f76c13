board-title = Analyse
board-open = Analyser
board-back = Retour
board-last = À la fin
board-share = Partager cette position
board-status = { $turn } : { $name }
board-in-variation = Variante : à { $name }
board-end = La fin
board-tab-turn = Ce tour
board-tab-list = Les tours
board-make-move = Essayer
board-show-more = Plus
board-played = Joué ({ $grade }) :
board-tried = Votre essai ({ $grade }) :
board-foreseen = Prévu ({ $grade }) :
board-foresee = Voir comment
board-variation = Variante
board-leave = Revenir à la partie
board-delete = Supprimer cette variante
board-percent = { $percent } %
board-round = Manche
board-secrets = Montrer tous les secrets
board-sealed-bid = Mise secrète
board-guarded = Tant que la partie dure, un coup essayé est évalué sans être joué, car cela révélerait des secrets.
board-marks-assisted = Cette partie n’est pas finie. L’analyser la marque « avec aide ».
board-has-secrets = Cette partie n’est pas finie et ses joueurs ont des secrets. D’ici la fin, elle ne s’analyse que sur un appareil où l’un d’eux joue seul.

report-accuracy = Précision
report-luck = Chance
report-show = { $name }, { $grade } : { $count }. Voir la suite
report-key = ?! est une imprécision, ? une erreur et ?? une gaffe : touchez un nombre pour les voir. La chance est ce que le hasard a donné ou pris, en points de probabilité de gagner.
report-learn = Apprendre de vos erreurs ({ $count })
report-for = Pour { $name }
report-done-well = Bien joué
report-nearest = Le plus près du meilleur coup
report-mattered = { $count ->
    [0] Aucune erreur trouvée.
    [one] Le tour qui a compté
   *[other] Les { $count } tours qui ont compté
}
report-fall = de { $before } à { $after }
habit-title = À travailler : { $advice }
habit-practise = Problèmes sur ce point

library-analyse = Analyser { $title }

exercise-show = Voir la solution
exercise-retry = Réessayer
exercise-replay = Rejouer
exercise-judging = Vérification…
exercise-wrong = Il y a mieux.
exercise-right = Bien joué !
exercise-shown = Voici la solution.
exercise-solution = Solution :

mistake-title = Apprendre de vos erreurs
mistake-status = Erreur { $number } sur { $count }
mistake-task = { $turn } : vous aviez joué { $played }, avec { $chance } de chances de gagner. Trouvez mieux.
mistake-skip = Passer celle-ci
mistake-next = Erreur suivante
mistake-finish = Terminer
mistake-finished = C’était la dernière. Vous en avez corrigé { $found } sur { $count }.

puzzles-title = Problèmes
puzzles-themes = Par thème
puzzles-solved = { $tried ->
    [0] { $count } problèmes.
   *[other] { $count } problèmes. Résolus du premier coup : { $solved } sur { $tried }.
}
puzzles-not-loaded = Les problèmes n’ont pas pu être chargés. Recharger la page peut aider.
puzzle-missing = Il n’y a pas de problème à cette adresse. Le lien est peut-être tronqué.
puzzle-task = Vous jouez { $name }. { $task }
puzzle-about = Thème : { $theme }. Classé { $rating }. { $proof }
puzzle-rating = Votre cote : { $rating }
puzzle-no-rating = { $left ->
    [one] Cote dans un problème
   *[other] Cote dans { $left } problèmes
}
puzzle-tried-before = Vous l’aviez déjà essayé : votre classement ne change pas.
puzzle-unrated = Un problème non classé
puzzle-daily = Problème du jour
puzzle-daily-done = Problème du jour : essayé
puzzle-next = Problème suivant
puzzle-share = Partager ce problème

guide-link = Guide de stratégie
guide-title = { $game } : stratégie
guide-source = Les chiffres viennent de parties que l’ordinateur de Cairn a jouées contre lui-même.
guide-try = Essayer un problème : { $theme }
