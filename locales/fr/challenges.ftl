# The challenges of the journey. Their ideas and conditions load later, from challenges-table.ftl.

challenge-market-day = Jour de foire
challenge-market-day-goal = Vous avez une foire. Marquez { $count } points aux foires avant la fin.
challenge-less-is-more = Peu mais bien
challenge-less-is-more-goal = Pip prend tout ce qui passe. Gagnez avec un territoire plus petit que le sien.
challenge-prime-cuts = Morceaux de choix
challenge-prime-cuts-goal = Bobbin se contente d’admirer ses bêtes. Marquez { $count } points en boucherie.
challenge-first-statues = Les premières statues
challenge-first-statues-goal = Il reste quatre manches. Sculptez { $count } statues.
