own-rules = Règles maison
own-numbers = Les valeurs de Moai sont modifiées.
own-numbers-named = Les valeurs sont celles de « { $name } ».
own-numbers-see = Voir ou garder ces valeurs
head-start = Avance
head-start-for = Avance pour { $name } : { $gifts }.
gift-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
gift-coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
gift-barrels = { $count ->
    [one] { $count } tonneau
   *[other] { $count } tonneaux
}
gift-chieftains = { $count ->
    [one] { $count } chef de clan
   *[other] { $count } chefs de clan
}
gift-cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
gift-wood = { $count } bois

own-numbers-tag = Valeurs maison
