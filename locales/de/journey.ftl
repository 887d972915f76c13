journey-challenge = Aufgabe
journey-next-challenge = Station { $number } · Aufgabe bei { $name }
journey-next-game = Station { $number } · eine ganze Partie
journey-stars = { $count } von { $of } Sternen
achievements-title = Erfolge
