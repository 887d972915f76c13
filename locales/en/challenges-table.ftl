## What a star asks

need-win = Win the game
need-lead = Win by { $count } points or more
need-tiles-limit = End with at most { $count } tiles
need-fewer-tiles = { $count ->
    [0] End with no more tiles than your rival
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
    [1] End ahead of everyone in one of these: barrels, chieftains, cards
   *[other] End ahead of everyone in { $count } of these three: barrels, chieftains, cards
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
need-busiest-turn = Activate { $count } tiles in one turn, without Loch Oich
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
gauge-within = { $what } { $now }, max { $bound }
gauge-passed = { $what } { $now }
gauge-ahead = Win: { $count } ahead
gauge-behind = Win: { $count } behind
gauge-level = Win: tied
gauge-lead = Lead
gauge-tiles = Tiles
gauge-fewer-tiles = Tiles
gauge-more-tiles = Tiles
gauge-barrels = Barrels
gauge-barrel-lead = Barrels
gauge-chieftain-lead = Chieftains
gauge-card-lead = Cards
gauge-areas-led = Leads
gauge-coins = Coins
gauge-members = Members
gauge-card-points = Places
gauge-fair-points = Fairs
gauge-butcher-points = Butchers
gauge-tavern-points = Taverns
gauge-ness-points = Loch Ness
gauge-best-trade = Trade
gauge-best-turn = Best turn
gauge-busiest-turn = At once
gauge-bought = Bought
gauge-statues = Standing
gauge-tallest = Tallest
gauge-workers = Workers
gauge-starved = Starved
gauge-wood-taken = Felled
gauge-fights-won = Contests
gauge-raids = Raids
gauge-cards-bid = Bid
gauge-births = Births
gauge-carved = Carved
gauge-toppled = Toppled

## The ideas

challenge-market-day-idea = A fair pays 1, 3 and 5 points for one, two and three different resources, each time you place a tile beside it. Keep a clan member near yours, buy the kind that you lack, and watch for the large fair.
challenge-less-is-more-idea = Each tile more than the smallest territory has costs 3 points. So jump ahead to the tiles that score, such as Loch Morar, Iona Abbey and the Castle of Mey, and let Pip take the turns in between.
challenge-prime-cuts-idea = Your cattle butcher lies out of the way. The mixed butcher pays 5 for a sheep and a cow: put it beside your meadow, then build all round it, and buy a beast when you lack one.
challenge-good-neighbours-idea = Look for a hollow, not an edge. Build on both sides of the gap west of your fair first, and fill it last. A full tile cannot produce, so spend or sell from it in time.
challenge-the-gathering-idea = The Castle of Mey counts each chieftain twice, so jump for it at once. Every village and castle brings a clan member and a movement point: promote them, and keep just one to build with.
challenge-twenty-behind-idea = Cog has points, but nothing that makes more. Build something that pays every turn: the middle fair gives 8 for four different resources, and Loch Ness opens it from anywhere.
challenge-water-of-life-idea = A distillery makes a barrel from one grain whenever you build beside it, so keep building there. Each new distillery brings a barrel too, and is one that Tock does not get. A tavern would cost you one.
challenge-last-orders-idea = A tavern costs one barrel, and then pays 3 points for nothing whenever you build beside it. Two come in the second stack: put them side by side, and go on building where both wake.
challenge-twelve-tiles-idea = The smallest territory sets everyone else’s penalty, so each tile that you skip costs the larger ones 3. Jump far, and take only what pays again and again, such as Iona Abbey, a fair and a tavern. Keep a turn for Loch Oich.
challenge-broad-acres-idea = An extra tile costs 3, so it is worth taking if its turn brings 4. Cluster the mixed butcher and the taverns, and even a dull tile beside them earns its keep.
challenge-full-basket-idea = The large fair pays 12 for one of each of the five resources. It lies on a road, so keep a clan member by an end of yours, and coins for what you lack. Loch Ness lets you open it again.
challenge-full-purse-idea = The market pays only what someone has spent there. Whenever a rival has bought, sell that resource at its high price. Take tiles that cost nothing, or that you can pay from your own stock.
challenge-grand-tour-idea = Each card that you take is one that Gimbal does not. Keep a wood and a stone in hand for the castles and the abbey, and a clan member by an end of your river for the lochs.
challenge-the-monster-idea = Only a tile out of reach counts, so build away from your fair. Take short steps for many turns, and place beside producers, so that you have three different resources for it every time.
challenge-home-grown-idea = Every coin that you keep is a point, and none reaches Piston through the market. Take the free tiles that produce, pay a tavern with your barrel, and check each payment for a bought resource before you make it.
challenge-the-laird-idea = Duart pays 3 a village, Iona 2 a yellow tile and Morar 2 a green one, counting those that you have already. The other two cards are worth more than any single village: get them first.
challenge-one-great-turn-idea = Loch Oich activates your whole territory once. Before it comes, gather tiles that score, both taverns among them, save resources for your fairs, and keep an end of your river within reach.
challenge-crowded-glen-idea = With five, someone has none of each thing, so a scoring pays for all that you have. Nobody has many cards yet, and three lochs give you the lead in them. Take near tiles first, such as the butcher for your cattle.
challenge-not-a-drop-idea = A lead pays 8 at most, however large, so Dynamo’s next barrels are worth little. Leave the distilleries and Donan Castle, build where your fairs wake, and answer with chieftains.
challenge-clean-sweep-idea = Castles do two jobs, and the Castle of Mey does them best: a card, and every chieftain doubled. The lochs are cheap cards. Distil now and then, just enough to stay a barrel ahead.
challenge-last-to-leave-idea = A clan member scores nothing at the end, and a chieftain may. Count the draws: your last turn must wake as many villages and castles as you have members left. Cawdor Castle adds three tams.
challenge-village-by-village-idea = With Duart Castle a village pays for its own place, and brings a chieftain on top. Take Loch Ness for your middle fair, then Duart, then every village that comes.
challenge-photo-finish-idea = The grocer pays 8 for any three resources, bought ones too, and you have the coins. Take the tavern, then the grocer, and place every later tile beside it.
challenge-the-summit-idea = You lead in whisky, and the Castle of Mey keeps Zenith ahead in chieftains, so it must be cards. Loch Shiel and Cawdor Castle are two more. Take near tiles first, but get to both before the others.
challenge-first-statues-idea = A statue takes one wood and a gang on one volcano space. Three workers of strength 3 on the fields feed nine. Send one or two others to a tree and the rest to the volcano: wood can be carved in the round that it is felled.
challenge-timber-idea = A worker alone on a tree takes it, however weak. Spread your 1s over the trees that Bobbin leaves, and place there late, once you have seen where it goes.
challenge-colossus-idea = Workers that you do not take back stay on the volcano, so a gang can grow over two rounds, and a swap turns a 1 there into a 3. In the last rounds, bid enough to take the topple cards yourself.
challenge-after-you-idea = Two cards that you do not bid are a new worker: a point, and more strength for the volcano. Going second, you also place last. Bid only when one card on offer is far better than the others.
challenge-hungry-season-idea = You may raid only when you are short of food, so run short on purpose, by as much as you have raids. Keep numbered cards that match Rivet’s face-up workers in the forest and on the volcano: those cannot miss.
challenge-call-the-bluff-idea = Fuse’s hidden workers in the forest are mostly 1s, so a 2 usually beats them. Feed your clan first, wait until Fuse has claimed a tree, and then join it. As Birdman you also win the ties.
challenge-no-fields-idea = Three boats feed nine at most, and only with a 3 in each: put your strongest to sea. Give birth only to those whom you can feed, cover a shortfall with a raid, and keep the fire cards from Gimbal.
challenge-many-hands-idea = Fields are few, so hold them with 3s, and take the erosion cards to ruin Piston’s. Those born in the last upkeep never have to eat: save pairs of cards for it.
challenge-the-avenue-idea = That is about one a round, so never be without a wood, and let your gang stay on the volcano. A low statue counts as much as a tall one here. Bid for every topple card, or Quartz will use it.
challenge-broad-daylight-idea = With nothing hidden, whoever places last wins a tree by exactly one. Place your farmers and carvers first, keep a strong worker back for the forest, and remember that no raid need miss.
challenge-what-stands-idea = A topple card now swings a whole statue, and whoever goes first gets it. Bid little until one is on offer, and then as much as it takes. Meanwhile turn your pile of wood into a statue every round.
challenge-sails-in-sight-idea = Zenith holds one card, so a small bid buys you the topple: keep enough to buy the next one too. At the last meal a starved worker costs only 1, and on the volcano it may be worth 3.
