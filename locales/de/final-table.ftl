final-title = Schlusswertung
final-short = Ergebnis
final-table = Spielplan
final-again = Noch mal
final-same-deal = gleich gemischt
takeaway-lesson = Zum Lernen
takeaway-fall = { $turn } · kostete { $cost } Siegchance
takeaway-better = Besser: { $turn }. { $reason }
