daily-streak = { $days }-day streak
deal-waits = Your turn at a deal with { $names }
deal-unnamed = Someone
