# Why the coach recommends a move in Moai.
moai-why-no-bid = { $pairs ->
    [0] Kostet keine Karte.
    [one] Behält ein Kartenpaar für eine Geburt.
   *[other] Behält { $pairs } Kartenpaare für Geburten.
    }
moai-why-empty-bid = Bietet 0 und kostet doch eine Karte.
moai-why-bid = { $pairs ->
    [0] Kommt vor jedem Gebot unter { $sum }.
    [one] Kommt vor jedem Gebot unter { $sum } und behält ein Paar für eine Geburt.
   *[other] Kommt vor jedem Gebot unter { $sum } und behält { $pairs } Paare für Geburten.
    }
moai-why-own-wood = Bringt dein Holz auf { $wood }.
moai-why-award = Das Holz geht an einen Clan, der { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
    } hat.
moai-why-rank = Lässt einen Clan vor, der { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
    } hat.
moai-why-card = Bringt dir { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
    } und gibt { $withdraw } Arbeiter frei.
moai-why-boat-card = Erlaubt dir ein Boot und bringt dir { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
    }.
moai-why-burn-wood = Verbrennt Holz eines Gegners; ihm bleibt { $wood } Holz.
moai-why-burn-boat = Verbrennt ein Boot eines Clans, der { $mouths } Esser ernähren muss.
moai-why-sickness = Nimmt einem Clan, der { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
    } hat, einen Arbeiter.
moai-why-erode = Nimmt einem Clan, der { $mouths } Esser ernähren muss, { $food } Nahrung.
moai-why-topple = Kostet einen Gegner { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
    }.
moai-why-feed = Bringt deine Nahrung auf { $food }, für { $mouths } Esser.
moai-why-lone-wood = Beansprucht Holz mit Stärke { $total }, wo noch kein Gegner steht.
moai-why-contest-wood = Kämpft mit Stärke { $total } um Holz, gegen etwa { $rival }.
moai-why-wait-for-wood = Hält mit Stärke { $total } einen Platz, auf dem Holz nachwachsen kann.
moai-why-crew = Ergibt einen Trupp der Stärke { $total }, genug für eine Statue der Höhe { $height }.
moai-why-small-crew = Hält einen Platz am Vulkan mit Stärke { $total }, zu wenig für eine freie Statue.
moai-why-stay = Lässt deine Arbeiter stehen, mit { $food } Nahrung für { $mouths } Esser.
moai-why-carve = Macht aus 1 Holz eine Statue der Höhe { $height }.
moai-why-keep-wood = Behält dein Holz ({ $wood }).
moai-why-raid = Rettet einen Arbeiter durch einen Überfall auf einen Clan, der { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
    } hat.
moai-why-crew-left = Lässt dort einen Trupp der Stärke { $total }, genug für eine Statue der Höhe { $height }.
moai-why-food-left = Lässt { $food } Nahrung für { $mouths } Esser.
moai-why-birth = Ein neuer Arbeiter der Stärke { $strength } bringt deinen Clan auf { $mouths }.
moai-why-build = { $fields ->
    [0] Schafft Platz für einen Fischer; kein Feld ist mehr frei.
    [one] Schafft Platz für einen Fischer; ein Feld ist noch frei.
   *[other] Schafft Platz für einen Fischer; { $fields } Felder sind noch frei.
    }
moai-why-end = Behält { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
    } auf der Hand und deinen Clan bei { $mouths }.

moai-coach-round = Runde { $round }
moai-coach-turn = Runde { $round } ({ $step })
moai-coach-horizon = im Mittel nach { $round ->
        [next] der nächsten
       *[this] dieser
    } Runde
moai-coach-statues = Punkte für Statuen
moai-coach-wood = Holz
moai-coach-workers = Arbeiter
moai-coach-cards = Karten
moai-coach-boats = Boote
moai-coach-rival = Punkte des stärksten Gegners
moai-coach-first = Zuerst am Zug
moai-coach-regrowth = Die beiden Plätze unterscheiden sich nur in der Nummer: Neues Holz wächst zuerst auf dem kahlen Platz mit der kleinsten.

moai-coach-short-statues = Mit Statuen holte { $winner } { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } mehr als { $loser }: { $one } gegen { $other }.
moai-coach-short-workers = { $winner } hatte am Ende { $points } Arbeiter mehr als { $loser }: { $one } gegen { $other }.
moai-coach-short-wood = Mit übrigem Holz holte { $winner } { $points } Punkte mehr als { $loser }: { $one } gegen { $other }.

moai-guide-small-crews-title = Meißle hoch
moai-guide-small-crews = Jede Statue kostet ein Holz, egal wie hoch sie ist. Sammle einen starken Trupp auf einem Vulkanfeld und lass ihn dort weitermeißeln.
moai-guide-small-crews-habit = nie einen dritten Arbeiter auf ein Vulkanfeld setzte
moai-guide-weak-woodcutters-title = Kämpf um das Holz
moai-guide-weak-woodcutters = Ohne Holz meißelt der beste Trupp nichts, und es reicht nie für alle. Schick Stärke dorthin, wo ein Gegner kommen kann.
moai-guide-weak-woodcutters-habit = nur Einser in den Wald setzte
moai-guide-strong-never-farm-title = Lass die Starken ackern
moai-guide-strong-never-farm = Ein Bauer der Stärke 3 ernährt von einem einzigen Feld sich und zwei andere. Ein Einser ernährt nur sich selbst.
moai-guide-strong-never-farm-habit = nie einen Dreier aufs Feld setzte
moai-guide-no-births-title = Lass den Clan wachsen
moai-guide-no-births = Krankheit, Überfälle und Hunger dünnen einen Clan aus. Ein Paar hoher Karten bringt einen starken Arbeiter, der jede Runde arbeitet und einen Punkt zählt.
moai-guide-no-births-habit = nie eine Geburt hatte
moai-guide-all-in-title = Biete nicht zu hoch
moai-guide-all-in = Jede gebotene Karte ist weg, ob du gewinnst oder nicht, und hätte ein halber Arbeiter sein können.
moai-guide-all-in-habit = immer alle Zahlenkarten bot
moai-guide-no-bids-title = Biete, wenn die Karten zählen
moai-guide-no-bids = Wer zuerst dran ist, wählt zuerst die Epochenkarte und meißelt zuerst. Sieh dir die Auslage an, bevor du verzichtest.
moai-guide-no-bids-habit = nie eine Karte bot
