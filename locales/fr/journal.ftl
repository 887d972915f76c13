## Statistics

stats-title = Statistiques
stats-empty = Terminez une partie, et son résultat apparaîtra ici.
stats-played = Jouées
stats-won = Gagnées
stats-best = Meilleur score
stats-assisted = Avec aide
stats-mean = Moyenne
stats-by-level = Adversaire
stats-by-players = Table
stats-people = Entre humains
stats-players = { $count } joueurs
stats-wins = { $count } ({ $percent } %)
stats-wins-of = { $count } sur { $games } ({ $percent } %)
stats-of-them-assisted = { $count } avec aide
stats-best-scores = Meilleurs scores
stats-note = Un résultat reste ici quand sa partie est supprimée. Une partie compte sous son adversaire artificiel le plus fort. Elle est « avec aide » après un conseil, un retour avant un tirage, une variante jouée ou un changement de place. Quand plusieurs personnes partagent cet appareil, la place qui porte votre nom est la vôtre.
trend-key = Votre précision en pour cent, partie par partie
trend-text = { $count ->
    [one] { $latest } % dans votre seule partie analysée.
   *[other] { $latest } % dans votre dernière partie analysée, et { $mean } % sur les { $count } dernières.
}
stats-latest = Derniers résultats
journal-damaged = { $count ->
    [one] Une entrée enregistrée, par exemple un résultat, est endommagée et reste de côté. Les autres sont intactes, et une archive la contient peut-être encore.
   *[other] { $count } entrées enregistrées, par exemple des résultats, sont endommagées et restent de côté. Les autres sont intactes, et une archive les contient peut-être encore.
}

## Results

result-place = Place { $place } sur { $players }
result-resigned = Vous avez abandonné
result-conceded = Gagnée par abandon
result-rated = Classée
result-change = Votre cote { $change }
result-struck = Rayé
result-strike = Rayer le résultat du { $date }
result-restore = Compter de nouveau le résultat du { $date }
result-strike-question = Rayer ce résultat ?
result-strike-detail = Votre cote et vos statistiques seront calculées sans lui. Il reste dans cette liste, où vous pourrez le compter de nouveau.
result-strike-confirm = Rayer
claim-pending = Cette partie n’est pas dans vos statistiques.
claim-open = Y étiez-vous ?
claim-question = Quelle place est la vôtre ?
claim-detail = Le résultat de cette place comptera dans vos statistiques, mais pas pour votre cote.
claim-seat = J’étais { $name }
claim-nobody = Personne

## The rating

rating-title = Votre cote
rating-none = { $left ->
    [one] Vous aurez une cote après encore une partie classée.
   *[other] Vous aurez une cote après encore { $left } parties classées.
} Une partie est classée quand vous affrontez l’ordinateur en solo, sans aide, sur une nouvelle donne.
rating-certainty = Très probablement de { $low } à { $high }, après { $count } parties classées
rating-graph = Votre cote de partie en partie, de { $first } à { $last }
rating-scale = Cette échelle est propre à Cairn, mesurée contre ses programmes et non contre des humains.
rating-first = Votre première cote : { $rating }
rating-stays = Votre cote reste à { $rating }
rating-lowest = Votre cote reste à { $rating }, la plus basse
rating-changed = Votre cote : { $rating } ({ $change })
fresh-start = Repartir de zéro
fresh-start-question = Repartir de zéro ?
fresh-start-games = Votre cote à { $game } ne reposera que sur les parties à venir. Vos résultats et vos statistiques restent. C’est définitif.
fresh-start-puzzles = Votre cote aux problèmes de { $game } ne reposera que sur ceux que vous n’avez pas encore tentés. Ceux que vous avez résolus le restent. C’est définitif.
fresh-start-confirm = Repartir de zéro

## At the table

rated-game = Cette partie compte pour votre cote.
stake-question = Renoncer au classement de cette partie ?
stake-warning = Ensuite, la partie ne comptera plus pour votre cote.
stake-hint = Voir le conseil
undo-after-end = Le résultat de la partie reste tel quel.
setup-guest = { $name } joue chez { $owner } : cette partie n’est donc pas classée. Votre propre nom est dans les réglages.
verdict-early = Partie classée { $number } sur les { $needed } qui vous donnent une cote.
verdict-stands = La première fin de la partie fait foi. { $first }
verdict-struck = Vous avez rayé ce résultat.
verdict-unstored = Ce résultat n’est pas encore enregistré.
verdict-before-fresh-start = Votre cote est repartie de zéro depuis cette partie.
unrated-because = Non classée : { $reason }.
unrated-people = d’autres personnes y jouent
unrated-no-rung = aucun des douze rivaux n’y joue
unrated-daily = c’est une donne du jour, commune à tous
unrated-help = elle a été jouée avec aide
unrated-hint = un conseil a été affiché
unrated-undo = un retour a dépassé un tirage, un lancer ou un secret
unrated-analysis = elle a été analysée avant la fin
unrated-seat-change = une place a changé de mains
unrated-branch = elle dérive d’une autre partie
unrated-tutorial = elle a commencé comme une leçon
unrated-known-deal = sa donne est connue par une autre partie
unrated-stand-in = un joueur plus simple a remplacé votre rival
unrated-elsewhere = elle n’a pas été jouée en entier sur cet appareil
unrated-guest = elle a été préparée pour un invité
unrated-ended = elle s’est déjà terminée, et ce résultat fait foi

unrated-own-rules = elle a des règles maison
unrated-chosen-deal = sa donne a été choisie par son numéro
unrated-challenge = c’est un défi du voyage
