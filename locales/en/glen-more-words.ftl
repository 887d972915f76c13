## Amounts

gm-cubes = { $count } { $resource ->
    [wood] wood
    [stone] stone
    [sheep] sheep
    [cattle] cattle
   *[grain] grain
}
gm-choices = { $count ->
    [one] 1 resource of your choice
   *[other] { $count } resources of your choice
}
gm-members = { $count ->
    [one] 1 clan member
   *[other] { $count } clan members
}
gm-chieftains = { $count ->
    [one] 1 chieftain
   *[other] { $count } chieftains
}
gm-tams = { $count ->
    [one] 1 tam
   *[other] { $count } tams
}
gm-barrels = { $count ->
    [one] 1 barrel
   *[other] { $count } barrels
}
gm-coins = { $count ->
    [one] 1 coin
   *[other] { $count } coins
}
gm-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
gm-steps = { $count ->
    [one] 1 movement point
   *[other] { $count } movement points
}
gm-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
gm-tiles = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}

## Cells, counted from the start village

gm-centre = the centre
gm-east = { $n } east
gm-west = { $n } west
gm-north = { $n } north
gm-south = { $n } south
gm-both-ways = { $across }, { $down }

## Offers and previews

gm-bought = { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
} (buying { $cubes })
gm-sale = Sell { $cubes } for { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
}
gm-trade = { $gain } for { $payment }
gm-sale-then = { $sale }, then get { $result }
gm-preview = Activates { $tiles }: { $gains }.
gm-preview-tiles = Activates { $tiles }.
gm-preview-nothing = Activates nothing.
gm-wait-none = You move again straight away.
gm-wait-die = Only the die moves before your next turn.
gm-wait-exactly = { $count ->
    [one] Rivals get 1 turn before your next.
   *[other] Rivals get { $count } turns before your next.
}
gm-wait-between = Rivals get { $least } to { $most } turns before your next.
gm-scores-at-once = Scoring { $number } follows this turn.
gm-scores-before-next = Scoring { $number } comes before your next turn.
gm-ends-at-once = The game ends after this turn.
gm-ends-before-next = This is your last turn: the game ends before your next.
gm-may-score = A flagged tile brings scoring { $number } before your next turn.
gm-may-end = A flagged tile makes this your last turn.

## Why a tile cannot be taken

gm-why-no-member = You have no clan member left to place a tile next to.
gm-why-no-river-end = No clan member stands next to an open end of your river.
gm-why-no-road-end = No clan member stands next to an open end of your road.
gm-why-no-cell = No clan member stands next to a free cell, other than the ends of river and road.
gm-why-river-blocked = Both ends of your river are blocked by other tiles.
gm-why-road-blocked = Both ends of your road are blocked by other tiles.
gm-why-no-person = Needs a chieftain, or a clan member besides the one next to the river’s end.

## The log

gm-log-drew = New on the chain: { $tile }.
gm-log-dropped = Left behind and out of the game: { $tile }.
gm-log-rolled = The die shows { $pips } and removes a tile: { $tile }.
gm-log-sold = { $name } sells { $cubes } for { $coins ->
    [one] 1 coin.
   *[other] { $coins } coins.
}
gm-log-took = { $name } places a tile: { $tile } ({ $cell }).
gm-log-took-paying = { $name } pays { $payment } and places a tile: { $tile } ({ $cell }).
gm-log-discarded = { $name } can take no tile, and discards one: { $tile }.
gm-log-gained = { $tile }: { $name } gets { $gain }.
gm-log-traded = { $tile }: { $name } gets { $gain } for { $payment }.
gm-log-ness = { $name } calls on Loch Ness.
gm-log-walked = { $name } moves a clan member (to { $cell }).
gm-log-promoted = { $name } promotes a clan member to chieftain.
gm-log-scored = Scoring { $number }: { $shares }.
gm-log-reckoned = Final totals: { $shares }.
gm-share = { $points ->
    [one] { $points } point for { $name }
   *[other] { $points } points for { $name }
}

## A turn in a few words

gm-turn-take = { $tile } ({ $cell })
gm-turn-discard = Discard { $tile }
gm-turn-gaining = { $deed }, gaining { $gains }
gm-turn-gains = Gain { $gains }
gm-turn-rest = Finish the turn as marked
gm-end-turn = End turn
