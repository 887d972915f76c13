daily-streak = { $days ->
    [one] Série de { $days } jour
   *[other] Série de { $days } jours
}
deal-unnamed = Quelqu’un
deal-no-friends = Pas encore de résultat d’ami
deal-with = Une donne avec { $names }
deal-unplayed = À jouer
