daily-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
deal-unnamed = Jemand
deal-no-friends = Noch kein Ergebnis von Freunden
deal-with = Gleich gemischt, mit { $names }
deal-unplayed = Noch zu spielen
