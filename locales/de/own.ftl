own-rules = Eigene Regeln
own-numbers = Die Werte von Moai sind geändert.
own-numbers-named = Es gelten die Werte von „{ $name }“.
own-numbers-see = Diesen Satz ansehen oder behalten
head-start = Vorsprung
head-start-for = Vorsprung für { $name }: { $gifts }.
gift-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
gift-coins = { $count ->
    [one] { $count } Münze
   *[other] { $count } Münzen
}
gift-barrels = { $count ->
    [one] { $count } Fass
   *[other] { $count } Fässer
}
gift-chieftains = { $count ->
    [one] { $count } Häuptling
   *[other] { $count } Häuptlinge
}
gift-cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
gift-wood = { $count } Holz

own-numbers-tag = Eigene Werte
