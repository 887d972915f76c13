# The challenges of the journey. Their ideas and conditions load later, from challenges-table.ftl.

challenge-market-day = Markttag
challenge-market-day-goal = Du hast einen Jahrmarkt. Hole bis zum Ende { $count } Punkte auf Jahrmärkten.
challenge-less-is-more = Weniger ist mehr
challenge-less-is-more-goal = Pip nimmt jedes Plättchen mit. Gewinne mit einem kleineren Gebiet als Pip.
challenge-prime-cuts = Vom Feinsten
challenge-prime-cuts-goal = Bobbin bewundert seine Herden nur. Hole { $count } Punkte in deinen Metzgereien.
challenge-first-statues = Die ersten Statuen
challenge-first-statues-goal = Vier Runden bleiben. Meißle { $count } Statuen.
