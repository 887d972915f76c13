daily-calendar = Calendrier
daily-month-earlier = Mois précédent
daily-month-later = Mois suivant
daily-month-hint = Choisissez un jour passé pour le jouer
daily-key-par = Par atteint
daily-key-puzzle = Problème
daily-chosen = Le jour choisi
daily-today = Aujourd’hui
daily-past = Hors série
daily-travelled = Écourté par un voyage : votre série a tenu
daily-to-come = Ce jour n’est pas encore arrivé ici
daily-start = Jouer
daily-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
}, place { $place } sur { $players }
daily-par = Par : { $par }
daily-par-beaten = Par de { $par } battu de { $by }
daily-par-matched = Par de { $par } égalé
daily-par-missed = Par de { $par } manqué de { $by }
daily-puzzle = Problème
daily-puzzle-solved = Problème résolu
daily-puzzle-missed = Problème manqué
daily-puzzle-of = Problème du { $date }
daily-no-streak = De nouvelles donnes chaque jour
daily-streak-begin = Les mêmes pour tous. Le par est le score d’un bon joueur à votre place. Terminez-en une pour lancer une série.
daily-streak-keep = Terminez une donne du jour pour la prolonger.
daily-streak-kept = C’est fait pour aujourd’hui. Nouvelles donnes à minuit.
daily-streak-best = Record : { $days }
daily-about = À une même date, tout le monde a les mêmes tuiles ou cartes, et des adversaires qui répondent de la même façon. Le par est le score d’un bon joueur artificiel (difficile) à votre place. Un jour compte pour la série si vous commencez l’une des donnes ce jour-là et la terminez au plus tard le lendemain.

deal-challenge = Défier des amis
deal-compare = Comparer entre amis
deal-rank = Place { $rank } sur { $count } entre amis
deal-to-beat = À battre : { $points }, par { $name }
deal-first-stands = Entre amis, votre premier essai compte
deal-list = Donnes entre amis
deal-none = Après toute partie contre l’ordinateur, vous pouvez défier des amis sur la même donne. Les résultats se retrouvent ici.
deal-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

deal-title = Une donne pour tous
deal-against = Vous jouez en position { $seat }, contre { $names }
deal-your-seat = votre place
deal-of-day = Donne du { $date }
deal-about = Chacun joue de son côté, avec le même hasard et contre les mêmes adversaires. Votre premier essai compte.
deal-play = Jouer cette donne
deal-dare = { $name } a marqué { $points }. Ferez-vous mieux ?
deal-resume = Reprendre
deal-again = Rejouer (le premier essai compte)
deal-to-come = C’est la donne du { $date }. Vous pourrez la jouer à partir de ce jour-là.
deal-remove = Retirer de ma liste
deal-remove-detail = Ses résultats restent dans votre journal, et tout lien vers cette donne la fait revenir.
deal-added = { $count ->
    [one] Nouveau résultat : { $names }.
   *[other] { $count } nouveaux résultats : { $names }.
}
deal-known = { $count ->
    [one] Vous avez déjà le résultat de ce lien.
   *[other] Vous avez déjà les résultats de ce lien.
}
deal-refused = Le résultat de { $name } a été écarté : { $cause }.
deal-other-set-up = sa partie a une autre donne, une autre place, d’autres adversaires ou d’autres options
deal-unfinished = sa partie n’est pas terminée
deal-other-chance = ses tirages ne sont pas ceux de cette donne

deal-results = Résultats
deal-you = Vous
deal-repeat = Nouvel essai
deal-place = { $place ->
    [1] victoire
   *[other] { $place }e à table
}
deal-proof-word = Déclaré, en attendant l’envoi du résultat
deal-proof-replayed = Rejoué ; les coups des adversaires restent à vérifier
deal-proof-checked = Vérifié coup par coup
deal-proof-free = Rejoué, mais ses adversaires choisissaient librement et ont répondu autrement
deal-proof-other = Hors classement : ses adversaires n’ont pas joué comme ici. Il vient peut-être d’une autre version de Cairn
deal-strike = Retirer le résultat de { $name }
deal-restore = { $count ->
    [one] Réafficher le résultat retiré
   *[other] Réafficher les { $count } résultats retirés
}
deal-awaited = Quand un ami envoie son résultat, ouvrez son lien ici : il rejoint ce tableau.
deal-hidden = Les coups des autres restent cachés tant que vous n’avez pas joué.
deal-as-reported = L’aide reçue et les nouveaux essais sont ceux que l’expéditeur déclare.

deal-your-name = Votre nom, tel que vos amis le verront
deal-send-challenge = Envoyer le défi
deal-send-own = Envoyer mon résultat
deal-send-all = Envoyer tous les résultats
deal-about-challenge = Un seul lien pour tous vos amis. Il contient la donne et votre score, si vous en avez un, mais aucun coup.
deal-about-results = Qui ouvre ce lien reçoit les scores dans son tableau, et ne voit les coups qu’après avoir joué la donne.
deal-left-out = { $count ->
    [one] Le dernier résultat n’y tient pas.
   *[other] Les { $count } derniers résultats n’y tiennent pas.
}

deal-gallery = Côte à côte
deal-compared-with = Comparé à
deal-parted = Diverge de { $name } : { $turn }
deal-parted-by-rival = Diverge de { $name } : { $turn }, par un coup de { $rival }
deal-never-parted = Aucun tour ne diffère de la partie de { $name }
deal-see-turn = Voir ce tour
deal-see-game = Voir la partie

backup-deals = { $count ->
    [one] { $count } donne entre amis
   *[other] { $count } donnes entre amis
}
