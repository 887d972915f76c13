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

## What differs between two turns. A heading of a row, or a value in it.

gm-coach-twin = { $turn } { $place ->
        [1] (rear tile)
       *[other] (tile no. { $place })
    }
gm-coach-points = Points at once
gm-coach-coins = Coins
gm-coach-final-cards = Points from cards at the end
gm-coach-area = { $area ->
        [barrels] Barrels
        [cards] Cards
       *[chieftains] Chieftains and tams
    }
gm-coach-scoring = { $count } (scores { $points })
gm-coach-area-rival = A rival’s points for { $area ->
        [barrels] barrels
        [cards] cards
       *[chieftains] chieftains
    }
gm-coach-leaves = Left for a rival
gm-coach-tile-worth = { $tile } (worth { $points })
gm-coach-one-more-turn = Another turn before the end
gm-coach-again = Another turn straight away
gm-coach-jump = Places jumped
gm-coach-cubes = Resources
gm-coach-other-cubes = Resources that differ
gm-coach-members = Clan members
gm-coach-line = The { $line ->
        [river] river
       *[road] road
    } can grow next turn
gm-coach-best-site = Most neighbours for a next tile
gm-coach-member-at = A clan member stands on
gm-coach-brings = The tile later yields
gm-coach-step = a clan member’s step
gm-coach-ness = an extra activation in every turn
gm-coach-source = a source of { $resource ->
        [wood] wood
        [stone] stone
        [sheep] sheep
        [cattle] cattle
        [grain] grain
       *[any] any resource
    }
gm-coach-income = { $points } free points an activation
gm-coach-outlet = a trade worth up to { $points } points
gm-coach-still = a way to turn grain into whisky
gm-coach-ending = Ends in { $one } instead of { $other }.
gm-coach-ending-alone = Ends in { $one }.
gm-coach-wins-by = a win by { $points } { $points ->
        [one] point
       *[other] points
    }
gm-coach-loses-by = a loss by { $points } { $points ->
        [one] point
       *[other] points
    }
gm-coach-wins-tie = a win on resources
gm-coach-shares-win = a shared win
gm-coach-loses-tie = a loss on resources

## Where a game was decided

gm-coach-short-area = { $area ->
        [barrels] Whisky
        [cards] Cards
       *[chieftains] Chieftains and tams
    } brought { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } more than { $loser } in the scorings.
gm-coach-short-trade = Trades and taverns brought { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } more than { $loser }.
gm-coach-short-size = Having { $tiles } { $tiles ->
        [one] tile
       *[other] tiles
    } more than { $winner } cost { $loser } { $points } points.
gm-coach-short-cards = Special places brought { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } more than { $loser } in the final scoring.
gm-coach-short-coins = { $winner } ended with { $points } { $points ->
        [one] coin
       *[other] coins
    } more than { $loser }.

## The strategy guide. A habit goes into coach-experiment.

gm-guide-long-jumps-title = Long jumps cost turns
gm-guide-long-jumps = Each tile that you jump over is a turn that you might have had, and every turn activates your land. Jump far only for a prize.
gm-guide-long-jumps-habit = always jumped seven places or more
gm-guide-nearest-tile-title = Do not always take the nearest tile
gm-guide-nearest-tile = Each tile beyond the smallest territory’s costs 3 points at the end, and the best tiles go to whoever reaches for them.
gm-guide-nearest-tile-habit = always took the nearest tile
gm-guide-no-trade-title = Turn resources into points
gm-guide-no-trade = Resources score nothing by themselves. Put a fair, a butcher or the grocer where your next tiles will activate it again and again.
gm-guide-no-trade-habit = shunned the brown tiles
gm-guide-no-whisky-title = Do not concede the whisky
gm-guide-no-whisky = Barrels count in all three scorings, and a lead of five is worth 8 points each time. Even one distillery keeps a rival’s lead small.
gm-guide-no-whisky-habit = shunned every tile that brings a barrel
gm-guide-no-chieftains-title = Promote whom you can spare
gm-guide-no-chieftains = One or two clan members are enough to build with. The others score as chieftains, in every scoring that is still to come.
gm-guide-no-chieftains-habit = never made a chieftain
gm-guide-places-title = The places that win
gm-guide-places = Every special place brings a card for the scorings, but some go with winning more than others. In { $games } duels between equal computer players, these had the most successful owners: { $places }.
gm-guide-place = { $tile } ({ $wins }% wins)
