daily-streak = { $days }-day streak
deal-unnamed = Someone
deal-no-friends = No friend’s result yet
deal-with = One deal with { $names }
deal-unplayed = Yours to play
