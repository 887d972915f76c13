daily-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
deal-waits = Du bist dran: eine Verteilung mit { $names }
deal-unnamed = Jemand
