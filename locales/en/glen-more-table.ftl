## The chain

gm-chain = Chain, from back to front
gm-die = Die
gm-tile-with-line = { $line ->
    [river] { $tile } with river
    [road] { $tile } with road
    [both] { $tile } with river and road
   *[plain] { $tile }
}
gm-cost = Costs { $cost }.
gm-cost-free = Free.
gm-cost-two-different = two different resources
gm-cost-person = a clan member or a chieftain
gm-sentence = { $words }.
gm-is-new = New since your last turn.

## The territory

gm-territory-of = { $name }’s territory
gm-tile-at = { $tile } ({ $cell }).
gm-holds = Holds { $things }.
gm-open-cell = Place here ({ $cell }). { $preview }
gm-is-usable = Can be activated.
gm-is-usable-by-ness = Can be activated through Loch Ness.
gm-is-used = Activated this turn.
gm-is-target = Move the clan member here.
gm-card-of = Card: { $name }
gm-cards-of = { $name }’s cards and goods
gm-no-cards = No special place yet. Castles, lochs and the abbey each come with a card.
gm-zoom-in = Zoom in
gm-zoom-out = Zoom out
gm-zoom-fit = Show the whole territory

## The players and the market

gm-players = Players
gm-strip = { $name }: { $goods }. Show the territory.
gm-points-hidden = hidden points
gm-projected = { $count } if the game ended now
gm-projected-short = final
gm-market = Market
gm-market-how = Sell at any moment of your turn. What you lack for a payment is bought as you pay. A purchase raises the price, a sale lowers it.
gm-costs = Costs
gm-pays = Pays
gm-sell = Sell
gm-stall = { $resource }: { $sell }, { $buy }
gm-stall-help = { $prices }. What you lack for a tile or a trade is bought as you pay for it.
gm-buy-for = buy for { $coins }
gm-sell-for = sell for { $coins }
gm-not-on-sale = none to buy
gm-no-buyer = no buyer

## The turn

gm-turn = This turn
gm-named = { $name }: { $text }
gm-choose-tile = Choose a tile from the chain
gm-choose-tile-how = Whoever is furthest back moves next: the further you jump, the longer you wait.
gm-news = Your rivals placed these since your last turn.
gm-choose-sale = Sell to afford a tile
gm-choose-sale-how = Choose a tile with a golden mark to see the sale that pays for it.
gm-choose-discard = Choose a tile to discard
gm-choose-discard-how = No tile can be paid for and placed, even after selling.
gm-discard = Discard this tile
gm-choose-cell = Choose a glowing cell: each shows its yield.
gm-you-pay = You pay { $payment }.
gm-choose-gain = { $count ->
    [one] { $tile }: choose a resource
   *[other] { $tile }: choose { $count } resources
}
gm-activate = Activate your tiles
gm-move-people = Move your clan, or end the turn
gm-all-done = Ready to end the turn
gm-steps-how = { $count ->
    [one] 1 movement point: choose a clan member to move or promote.
   *[other] { $count } movement points: choose a clan member to move or promote.
}
gm-step-after-discard = You may move one clan member one step.
gm-ness-how = Loch Ness: you may activate one more tile, anywhere.
gm-uses-ness = This uses Loch Ness for the turn.
gm-choose-target = Choose a marked tile to move a clan member there.
gm-sell-one = Sell { $resource } for { $coins }
gm-promote = Promote to chieftain
gm-last-member = Promote your last clan member?
gm-last-member-warning = This promotes your last clan member. { gm-last-member-why }
gm-last-member-why = A new tile must lie next to a clan member. Without one you can place no tile for the rest of the game, so this pays off only in your last turn.
gm-unused = Unused: { $things }
gm-unused-short = Some unused
gm-deselect = Deselect
gm-back-home = Back to your territory
gm-playing = { $name } is playing
gm-chain-moves = The chain moves on

## Payments

gm-change-payment = Pay another way…
gm-payment-lost = The payment that you chose is no longer possible.
gm-payment = Choose what to pay
gm-pay-so = Pay this way
gm-part-none = None
gm-from-tile = { $what }: { $tile } ({ $cell })
gm-from-market = { $what }: buy for { $coins }
gm-too-many-cubes = That is too many resources.

## Scorings

gm-until-scoring = { $count ->
    [one] 1 tile until scoring { $number }
   *[other] { $count } tiles until scoring { $number }
}
gm-to-scoring = to scoring { $number }
gm-to-end = to the end
gm-past-scorings = Past scorings
gm-if-scored-now = If scored now
gm-if-ended-now = If it ended now
gm-to-come = Tiles to come
gm-to-come-how = They are drawn in random order, stack by stack. Choose one to read what it does.
gm-stack = { $count ->
    [one] Stack { $number }: 1 tile
   *[other] Stack { $number }: { $count } tiles
}
gm-scoring = Scoring { $number }
gm-scoring-how = A lead of 1, 2, 3, 4, or 5 and more over whoever has the least scores 1, 2, 3, 5 or 8 points.
gm-area-barrels = Whisky barrels
gm-area-chieftains = Chieftains and tams
gm-area-cards = Cards
gm-bar = { $points ->
    [one] { $name } has { $count }, for 1 point.
   *[other] { $name } has { $count }, for { $points } points.
}
gm-go-on = Play on
gm-reckoning = Final scoring
gm-line-activations = Trades and taverns
gm-line-so-far = Points so far
gm-line-coins = Coins
gm-line-size = Territory size
gm-line-total = Total
gm-size-how = Each tile more than the smallest territory has costs 3 points.
gm-chart = Points over the game
gm-wins = { $points ->
    [one] { $name } wins with 1 point
   *[other] { $name } wins with { $points } points
}
gm-wins-on-cubes = Tied at { $points }: { $name } wins with the most resources
gm-share-win = Tied at { $points }: { $names } share the win
