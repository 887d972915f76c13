# Why the coach likes a turn. Each is a short note that stands alone; two may follow each other.
gm-why-both = { $first } { $second }
gm-why-goods = Leaves { $cubes ->
        [one] 1 resource
       *[other] { $cubes } resources
    } and { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    } in hand.
gm-why-points = { $points ->
        [one] Scores 1 point at once.
       *[other] Scores { $points } points at once.
    }
gm-why-coins = { $coins ->
        [one] Brings in 1 coin.
       *[other] Brings in { $coins } coins.
    }
gm-why-final-cards = Adds { $points } points to the final scoring.
gm-why-ahead = { $lead } ahead in { $area ->
        [barrels] barrels
        [cards] cards
       *[chieftains] chieftains and tams
    } before scoring { $scoring }, worth { $points ->
        [one] 1 point
       *[other] { $points } points
    }.
gm-why-level = Draws level in { $area ->
        [barrels] barrels
        [cards] cards
       *[chieftains] chieftains and tams
    } before scoring { $scoring }.
gm-why-behind = Cuts the gap in { $area ->
        [barrels] barrels
        [cards] cards
       *[chieftains] chieftains and tams
    } to { $gap } before scoring { $scoring }.
gm-why-again = Gives another turn straight away.
gm-why-small = { $fewer ->
        [one] Keeps the territory 1 tile smaller than the largest.
       *[other] Keeps the territory { $fewer } tiles smaller than the largest.
    }
gm-why-denies = Denies a rival a tile worth { $points } points to them.
gm-why-ness = Adds an activation to every turn from now on.
gm-why-members = Brings the clan to { $members } members.
