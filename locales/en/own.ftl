own-rules = Rules of its own
own-numbers = Moai’s numbers are changed.
own-numbers-named = The numbers are those of “{ $name }”.
own-numbers-see = See or keep this set
head-start = Head start
head-start-for = Head start for { $name }: { $gifts }.
gift-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
gift-coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
gift-barrels = { $count ->
    [one] { $count } barrel
   *[other] { $count } barrels
}
gift-chieftains = { $count ->
    [one] { $count } chieftain
   *[other] { $count } chieftains
}
gift-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
gift-wood = { $count } wood

own-numbers-tag = Own numbers
