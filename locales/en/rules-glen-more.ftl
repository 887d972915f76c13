rules-gm-aim = The game in brief
rules-gm-aim-summary = You lead a clan in the Highlands. Each turn you take one tile, add it to your territory, and activate it and its neighbours. Points come from trading resources and from three scorings; in the end, a sprawling territory costs points.
rules-gm-aim-start = Everyone starts with { $coins } coins and a village with one clan member on it.
rules-gm-aim-resources = Wood, stone, sheep, cattle and grain are resources, and lie on your tiles. Barrels, coins and people are not resources. Nothing ever runs out.
rules-gm-chain = The chain: whose turn it is
rules-gm-chain-order = The figure at the back of the chain moves, onto any tile ahead. A short hop may give you another turn at once; a long leap gets you the best tile, and your rivals several turns.
rules-gm-chain-refill = After a turn, tiles behind the last figure leave the game, and new ones are drawn until the chain has { $length } places again. They come from stacks 0 to 3 in order, which hold { $stacks } tiles.
rules-gm-chain-die = With two or three players a die joins in as one more figure. When it is at the back it is rolled, moves on by that many tiles, and removes the one it lands on. Its faces are { $faces }. It owns nothing and is never scored.
rules-gm-take = Take, pay and place a tile
rules-gm-take-pay = Choose any tile that you can both pay for and place. Pay first, with resources from any of your tiles; what you lack, you buy at the market.
rules-gm-take-place = The tile must share an edge with one of yours, and a clan member must stand on one of the eight cells around it.
rules-gm-take-lines = You have one river, north to south, and one road, west to east. A river or road tile must continue its line, and no other tile may block one. Tiles are never turned.
rules-gm-take-gain = Some tiles bring something once, as they are placed: a clan member, a barrel, a card.
rules-gm-take-discard = Only if you can take no tile, even after selling all that can be sold, you move onto any tile and discard it for free. You may then move one clan member one step. Nothing is activated, and nobody is promoted.
rules-gm-activate = Activate
rules-gm-activate-reach = You may activate the new tile and the eight around it, each once, in any order. None is compulsory.
rules-gm-activate-full = A tile holds at most { $limit } resources. A full one yields nothing until one is sold or spent.
rules-gm-people = Clan members and chieftains
rules-gm-people-steps = Each village or castle that you activate gives a movement point. One point moves a clan member to a neighbouring tile, diagonals included. Points left at the end of the turn are lost.
rules-gm-people-chieftains = A point can instead promote a clan member: it leaves the territory for good, and counts as a chieftain at every scoring.
rules-gm-people-last = You may promote your last clan member, but you can then never place a tile again.
rules-gm-market = The market
rules-gm-market-rows = Each resource has a row of spaces, worth 1 to { $top } coins. With two or three players the first space of each row starts filled; with more, all start empty.
rules-gm-market-sell = Sell at any moment of your turn, as often as you like: you take the coins from the row’s dearest filled space. An empty row buys nothing.
rules-gm-market-buy = Buy only what you lack for a payment, and spend it at once: you fill the row’s cheapest empty space with your coins. A full row sells nothing.
rules-gm-scoring = The three scorings
rules-gm-scoring-when = A scoring takes place the moment that the last tile of stack 1, 2 or 3 is drawn.
rules-gm-scoring-areas = Three things are compared: barrels; chieftains plus tams; and cards. In each, you score for your lead over the player who has the least. Nothing is used up.
rules-gm-end = The end
rules-gm-end-reckoning = The third scoring ends the game at once. Add the points of Duart Castle, Iona Abbey and Loch Morar, and 1 point for each coin. Then lose { $penalty } points for each tile that you have more than the smallest territory.
rules-gm-end-winner = Most points wins. A tie goes to the most resources; if those tie too, the win is shared.
rules-gm-tiles = Every ordinary tile
rules-gm-places = Special places and their cards
rules-gm-places-cards = Each special place comes with a card, which you keep and which counts at every scoring. Resources that a loch lets you choose are chosen before anything else.
rules-gm-places-lochs = Loch Lochy’s resources lie on the loch. Loch Ness works from the turn in which it is placed.

## Figures

rules-gm-piece = { $piece ->
    [barrel] barrel
    [coin] coin
    [point] point
    [member] clan member
    [chieftain] chieftain
    [tam] tam
    [step] movement point
    [card] card
   *[any-resource] any resource
}
rules-gm-figure-chain = Red is at the back. After the meadow or the village, Red moves again. After the forest, both leave the game and Blue moves.
rules-gm-figure-cost = Top left: what it costs.
rules-gm-figure-frame = Top right: the mark of its colour.
rules-gm-figure-activation = Bottom centre: what each activation does.
rules-gm-figure-gain = Bottom right: what you get once.
rules-gm-figure-reach = The new quarry, top right, activates itself, the forest, the village and the field. The dimmed tiles are too far away.
rules-gm-lead = Lead
rules-gm-points = Points
rules-gm-copy = { $line ->
    [plain] No river or road
    [river] With river
   *[road] With road
}, { $cost }
rules-gm-stack = Stack { $stack }
