final-title = Final scoring
final-short = Result
final-table = Board
final-again = Again
final-same-deal = same deal
takeaway-lesson = To learn
takeaway-fall = { $turn } · cost { $cost } win chance
takeaway-better = Better: { $turn }. { $reason }
