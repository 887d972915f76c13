## What a star asks

need-win = Win the game
need-lead = Win by { $count } points or more
need-tiles-limit = End with at most { $count } tiles
need-fewer-tiles = { $count ->
    [1] End with fewer tiles than your rival
   *[other] End with at least { $count } tiles fewer than your rival
}
need-more-tiles = End with at least { $count } tiles more than your rival
need-barrels-limit = End without a barrel
need-barrel-lead = { $count ->
    [1] End with the most barrels
   *[other] End at least { $count } barrels ahead
}
need-chieftain-lead = { $count ->
    [1] End with the most chieftains, tams included
   *[other] End at least { $count } chieftains ahead, tams included
}
need-card-lead = { $count ->
    [1] End with the most cards
   *[other] End at least { $count } cards ahead
}
need-areas-led = { $count ->
    [1] Lead alone in barrels, chieftains or cards at the end
   *[other] Lead alone in { $count } of barrels, chieftains and cards at the end
}
need-coins = End with at least { $count } coins
need-members-limit = End with no clan member left on your tiles
need-card-points = Score { $count } points from Duart, Iona and Morar
need-fair-points = Score { $count } points at fairs
need-butcher-points = Score { $count } points at butchers
need-tavern-points = Score { $count } points at taverns
need-ness-points = Score { $count } points through Loch Ness
need-best-trade = Score { $count } points in one trade
need-best-turn = Score { $count } points with one turn’s activations
need-busiest-turn = Activate { $count } tiles in one turn
need-bought-limit = { $count ->
    [0] Buy nothing at the market
    [1] Buy at most one resource
   *[other] Buy at most { $count } resources
}
need-statues = End with { $count } statues standing
need-tallest = End with a standing statue of height { $count } or more
need-workers = End with at least { $count } workers
need-starved-limit = { $count ->
    [0] Lose nobody to hunger
    [1] Lose at most one worker to hunger
   *[other] Lose at most { $count } workers to hunger
}
need-wood-taken = Take { $count } wood from the forest
need-fights-won = Win { $count } contested trees
need-raids = { $count ->
    [1] Make a raid that hits
   *[other] Make { $count } raids that hit
}
need-cards-bid-limit = { $count ->
    [0] Never bid a card
    [1] Bid at most one card in all
   *[other] Bid at most { $count } cards in all
}
need-births = Have { $count } births
need-carved = Carve { $count } statues
need-toppled = { $count ->
    [1] Topple a rival’s statue
   *[other] Topple { $count } of your rival’s statues
}

## How far it has come, in a few letters

gauge-towards = { $what } { $now }/{ $bound }
gauge-within = { $what } { $now } (max { $bound })
gauge-ahead = { $count } ahead
gauge-behind = { $count } behind
gauge-level = Level
gauge-lead = Lead
gauge-tiles = Tiles
gauge-fewer-tiles = Tiles fewer
gauge-more-tiles = Tiles more
gauge-barrels = Barrels
gauge-barrel-lead = Barrel lead
gauge-chieftain-lead = Chieftain lead
gauge-card-lead = Card lead
gauge-areas-led = Counts led
gauge-coins = Coins
gauge-members = Clan members
gauge-card-points = Card points
gauge-fair-points = At fairs
gauge-butcher-points = At butchers
gauge-tavern-points = At taverns
gauge-ness-points = By Loch Ness
gauge-best-trade = Best trade
gauge-best-turn = Best turn
gauge-busiest-turn = In one turn
gauge-bought = Bought
gauge-statues = Standing
gauge-tallest = Tallest
gauge-workers = Workers
gauge-starved = Starved
gauge-wood-taken = Felled
gauge-fights-won = Contests won
gauge-raids = Raids
gauge-cards-bid = Cards bid
gauge-births = Births
gauge-carved = Carved
gauge-toppled = Toppled

## The ideas

challenge-market-day-idea = A fair pays 1, 3 and 5 points for one, two and three different resources. It opens whenever you place a tile beside it, so build around it, and buy the kind that you lack.
challenge-less-is-more-idea = Each tile more than the smallest territory has costs 3 points. Jump far ahead for the tiles that score, and let Pip take the turns in between.
challenge-prime-cuts-idea = A butcher pays 2 points a beast, for up to two. Place tiles that wake both the herd and the butcher, and buy the second beast when it is cheap.
challenge-first-statues-idea = A statue takes one wood and a gang on one volcano space. The forest comes first in a round, so a tree that you fell can be carved at once.
