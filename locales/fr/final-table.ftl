final-title = Décompte final
final-short = Résultat
final-table = Plateau
final-again = Rejouer
final-same-deal = même donne
takeaway-lesson = À retenir
takeaway-fall = { $turn } · coûte { $cost } de chances
takeaway-better = Mieux : { $turn }. { $reason }
