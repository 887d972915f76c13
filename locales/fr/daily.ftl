daily-streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
deal-waits = À vous de jouer la donne de { $names }
deal-unnamed = Quelqu’un
