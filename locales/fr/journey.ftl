journey-challenge = Défi
journey-next-challenge = Étape { $number } · défi de { $name }
journey-next-game = Étape { $number } · une partie entière
journey-stars = { $count ->
    [one] { $count } étoile sur { $of }
   *[other] { $count } étoiles sur { $of }
}
achievements-title = Exploits
