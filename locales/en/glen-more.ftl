gm-resource = { $resource ->
    [wood] wood
    [stone] stone
    [sheep] sheep
    [cattle] cattle
   *[grain] grain
}

## A move that cannot be read

gm-read-verb = “{ $word }” is no move of Glen More. The moves are draw, roll, sell, take, discard, gain, use, move, promote and end.
gm-read-form = “{ $verb }” is written like this: { $example }
gm-read-cell = “{ $word }” is no cell. A cell is written like 1,-2.
gm-read-tile = { $count ->
    [0] There is no tile called “{ $word }”.
    [one] There is no tile called “{ $word }”. The nearest id is { $near }.
   *[other] There is no tile called “{ $word }”. The nearest ids are { $near }.
}
gm-read-resource = “{ $word }” is no resource. The resources are wood, stone, sheep, cattle and grain.
gm-read-item = “{ $word }” is nothing to pay with. Write it like wood@0,1, wood@market, barrel, member@0,0 or chieftain.
gm-read-payment = No payment has more than { $limit } items.

## A move that is not legal

gm-no-game-over = The game is over.
gm-no-draw-is-next = A tile must be drawn first.
gm-no-roll-is-next = The die must be rolled first.
gm-no-seat-is-next = It is player { $seat }’s turn, not time for a draw or a roll.
gm-no-gain-is-owed = The loch’s resource must be chosen first.
gm-no-gain-owed = There is no resource to choose now.
gm-no-take-first = A tile must be taken first.
gm-no-already-taken = This turn’s tile is already chosen.
gm-no-only-a-step = After a discard, nothing is activated and nobody is promoted.
gm-no-not-in-stack = That tile is not among those left in stack { $stack }.
gm-no-such-face = The die shows only 1, 2 or 3.
gm-no-not-on-chain = That tile is not on the chain.
gm-no-must-take = A tile may be discarded only if none can be taken, even after selling.
gm-no-cell-taken = There is already a tile at { $cell }.
gm-no-detached = A new tile must share an edge with one of your tiles.
gm-no-off-river = A river tile must continue the river.
gm-no-off-road = A road tile must continue the road.
gm-no-river-meets-plain = The river would run into a plain edge there.
gm-no-road-meets-plain = The road would run into a plain edge there.
gm-no-member-near = No clan member stands next to that cell.
gm-no-nothing-to-pay = There is nothing to pay for that.
gm-no-costs-barrel = That tile costs one barrel.
gm-no-costs-person = That tile costs one clan member or one chieftain.
gm-no-costs-cubes = That costs { $cubes }.
gm-no-costs-one-or-two = That costs one or two { $resource }.
gm-no-costs-any = That costs any { $count } resources.
gm-no-costs-different = That costs { $count } different resources.
gm-no-costs-up-to = That costs 1 to { $count } different resources.
gm-no-barrel = Needs a barrel: you have none.
gm-no-chieftain = You have no chieftain.
gm-no-cube = The tile at { $cell } holds too little { $resource }.
gm-no-own-cubes-first = Your own { $resource } must be spent before any is bought.
gm-no-sold-out = Needs { $resource }: the market has no more.
gm-no-coins = { $price ->
    [one] Buying what you lack costs 1 coin: you have { $coins }.
   *[other] Buying what you lack costs { $price } coins: you have { $coins }.
}
gm-no-demand = The market pays nothing for { $resource } now.
gm-no-tile = You have no tile at { $cell }.
gm-no-loch = A loch cannot be activated.
gm-no-already-used = That tile was already activated this turn.
gm-no-out-of-reach = That tile is not next to the new one.
gm-no-full = That tile is full: sell or spend one of its three resources first.
gm-no-resource-not-named = Iona Abbey needs the name of the resource that it is to give.
gm-no-choice = Only Iona Abbey gives a resource of your choice. A resource that is paid is written like grain@1,0 or grain@market.
gm-no-step = You have no movement point left.
gm-no-member = No clan member stands at { $cell }.
gm-no-not-neighbours = A clan member moves only to one of the eight neighbouring tiles.
