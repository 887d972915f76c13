## Names

moai-island = The island
moai-zone-forest = Forest
moai-zone-volcano = Volcano
moai-zone-fields = Fields
moai-zone-boats = Boats
moai-space = { $zone ->
    [forest] Forest { $number }
    [volcano] Volcano { $number }
    [fields] Fields
   *[boats] Boats
}
moai-at = { $zone ->
    [forest] in forest { $number }
    [volcano] on volcano { $number }
    [fields] in the fields
   *[boats] in a boat
}
moai-worker-unseen = a face-down worker
moai-worker-down = a face-down { $strength }
moai-worker-up = a face-up { $strength }
moai-card = { $value ->
    [0] a raid
   *[other] a { $value }
}
moai-target-wood = { $name }’s wood
moai-target-boat = { $name }’s boat
moai-target-workers = { $name }: { $space }
moai-target-empty = Empty field
moai-target-farmer = { $name }’s farmer { $strength }
moai-target-statue = { $name }’s statue { $height }

## The round

moai-round = Round { $round } (max. { $rounds })
moai-round-last = Last round
moai-steps = Steps of the round
moai-step-bidding = Bids
moai-step-epoch-cards = Cards
moai-step-placing = Placing
moai-step-forest = Forest
moai-step-volcano = Volcano
moai-step-food = Food
moai-step-upkeep = Upkeep
moai-pile-epochs = To come
moai-pile-discards = Discards
moai-offer = Epoch cards on offer

## The position

moai-holds = { $space }.
moai-holds-wood = { $space }, with wood.
moai-holds-no-wood = { $space }, without wood.
moai-holds-fields = { $space }: { $empty } empty.
moai-holds-boats = { $space }: { $count ->
    [0] none built
   *[other] { $count } built
}.
moai-holds-workers = { $name } has { $workers } here.
moai-holds-reach = Enough for a statue of height { $height }.
moai-statues = Statues
moai-to-carve = To carve
moai-statues-free = { $count ->
    [0] Statues: all are carved
   *[other] Statues still to carve: { $heights }
}
moai-meal = { $food } food for { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
}{ $unseen ->
    [0] { "" }
    [one] , and a face-down fisher
   *[other] , and { $unseen } face-down fishers
}.
moai-short = { $short ->
    [0] All fed
   *[other] { $short } short
}
moai-still-short = Still { $short } short
moai-eaten = Has eaten
moai-reserve = Reserve
moai-reserve-worker = Workers of strength { $strength }
moai-hand = Hand
moai-stack = { $name }: { $count }
moai-clans = Clans, in turn order
moai-clan-birdman = Birdman: settles ties.
moai-clan-goods = { $points ->
    [one] { $points } point
   *[other] { $points } points
}, { $wood } wood and { $boats ->
    [one] { $boats } boat
   *[other] { $boats } boats
}.
moai-clan-hidden = { $hand ->
    [one] { $hand } card
   *[other] { $hand } cards
} in hand, { $reserve ->
    [one] { $reserve } worker
   *[other] { $reserve } workers
} in reserve.
moai-clan-standing = Standing statues: { $heights }.
moai-clan-fallen = Fallen statues: { $heights }.
moai-clan-bid = Bid this round: { $total }.
moai-clan-card = Epoch card: { $card }.
moai-tag-bid = Bid { $total }
moai-tag-sealed = Has bid

## Explanations

moai-zone-forest-help = Where there is wood, a lone clan takes it unseen. If several clans are there, all turn up and the highest total takes it.
moai-zone-volcano-help = Each space holds one clan. Once a round, for one wood, its workers there may carve a statue as tall as their total strength.
moai-zone-fields-help = Each field holds one farmer, face up, who brings as much food as their strength.
moai-zone-boats-help = Each boat that you have built holds one fisher, who brings as much food as their strength. A boat takes a Boat card and one wood.
moai-statues-help = For one wood, your workers on a volcano space take the tallest of these that is no taller than their total. A statue scores its height, or { $fallen ->
    [nothing] nothing
   *[half] half
} if it falls.
moai-reserve-help = Your workers at home. All of them are placed each round, one a turn. Rivals see how many you have, but not how strong they are.
moai-food-help = Every worker eats 1 each round, and all in the reserve must be placed first. For each unit of food that you lack, you lose a worker or play a raid.
moai-discards-help = { $deck ->
    [one] { $deck } card is
   *[other] { $deck } cards are
} left in the deck. When it runs out, these are shuffled into a new one.
moai-epochs-title = Epoch cards to come
moai-epochs-help = { $count ->
    [0] Every card has been drawn.
   *[other] They are drawn at random, one epoch after another. Tap a card to read it.
}
moai-epoch = Epoch { $epoch }

## What is being decided

moai-desk = Your move
moai-ask-bid = Bid for the turn order
moai-ask-bid-detail = Tap cards in your hand. The highest sum picks an epoch card first; every bid is spent.
moai-bid-made = Your bid is made: { $total }
moai-ask-rank = Who comes next?
moai-ask-rank-detail = These clans bid the same. As the Birdman, you order them.
moai-ask-choose = Take an epoch card
moai-ask-choose-detail = Tap one to read it. Its numbers: wood grown, cards you get, workers you take back.
moai-ask-take = { $card }: take this card?
moai-ask-no-target = { $card }: it has no target now
moai-ask-target = { $card }: choose its target
moai-ask-lose = Choose the worker that you lose
moai-ask-sickness-detail = { $name } has sent sickness to your workers { $at }.
moai-ask-raided-detail = { $name } raids you for a worker of strength { $strength }.
moai-ask-place = Place a worker ({ $left } left)
moai-ask-place-detail = Pick one from your reserve, then tap a glowing space.
moai-ask-queue = { $left ->
    [0] Your queue is complete
   *[other] Queue your placements ({ $left } left)
}
moai-ask-queue-detail = They are played in turn, and stop at one that is no longer possible.
moai-ask-early-queue = Meanwhile, you can queue your own placements.
moai-queue-stopped = Your queue has stopped: { $reason }.
moai-ask-swap = Pass, or swap two workers
moai-ask-swap-detail = Your reserve is empty, and others are still placing.
moai-ask-swap-with = Swap { $worker } { $at }
moai-ask-swap-with-detail = Choose the other worker. One that enters a field turns up.
moai-ask-award = Who gets the wood { $at }?
moai-ask-award-detail = These clans are equally strong there. As the Birdman, you decide.
moai-ask-carve = Carve a statue?
moai-ask-carve-detail = Each costs one wood, and you have { $wood }. The carvers turn up.
moai-ask-feed = You are { $hunger } food short
moai-ask-feed-detail = For each unit, lose a worker, or play a raid with a numbered card.
moai-ask-raid = Raid which clan?
moai-ask-raid-detail = It loses a worker of strength { $strength } from the forest or the volcano, if it has one.
moai-ask-withdraw = { $left ->
    [one] Take back one worker
   *[other] Take back { $left } workers
}
moai-ask-withdraw-detail = They come evenly from your zones, and are placed again next round.
moai-ask-grow = Grow your clan?
moai-ask-grow-detail = Two numbered cards bring a worker of the lower value. It will need food too.
moai-warn-boat = You could still build your boat for one wood. If you end your turn now, its card is discarded.
moai-cannot = Not there: { $reason }.
moai-waiting-seat = { $due ->
    [bid] { $name } is bidding
    [rank] { $name } is ordering a tie
    [choose] { $name } is taking an epoch card
    [lose] { $name } must give up a worker
    [place] { $name } is placing
    [award] { $name } is settling a tie in the forest
    [carve] { $name } is at the volcano
    [feed] { $name } is short of food
    [withdraw] { $name } is taking workers back
   *[grow] { $name } may grow the clan
}
moai-waiting-unnamed = The game goes on by itself
moai-waiting = { $due ->
    [deal] Cards are being dealt
    [draw] Epoch cards are being drawn
   *[over] The Admiral has landed
}

## Choices

moai-choice-bid = Bid { $total }
moai-choice-lower = Take back { $card } ({ $count } in the bid)
moai-choice-copies = × { $count }
moai-choice-pair = { $lower } + { $higher }
moai-choice-spoken = { $label }: { $meaning }
moai-choice-more = More
moai-choice-seat = { $name }
moai-choice-take = Take it
moai-choice-build = Boat for 1 wood
moai-choice-birth = Birth: { $lower } + { $higher }
moai-choice-raid = Raid with a { $strength }
moai-choice-back = Back
moai-choice-begin-queue = Queue several
moai-choice-shorten-queue = Remove last
moai-choice-drop-queue = Cancel queue
moai-choice-queue = Play the queue ({ $count })
moai-choice-queue-and-pass = Play, then pass
moai-choice-pass-on = Keep passing
moai-reveal-bids = The bids are turned over.
moai-reveal-forest = The workers in the forest are turned over.
moai-reveal-wood = The wood is shared out.
moai-reveal-meals = The clans eat.
moai-idle-questions = In Moai: withdrawals whose choice cannot matter.
moai-skip = Skip ahead

## Moves, as hints name them

moai-move-no-bid = Bid nothing
moai-move-bid = Bid { $cards }
moai-move-rank = Put { $name } next
moai-move-choose = Take { $card } (cards { $cards }, workers { $withdraw })
moai-move-strike = Take { $card } (cards { $cards }, workers { $withdraw }). Target: { $target }
moai-move-place = Place a { $strength } { $at }
moai-move-swap = Swap { $one } { $here } with { $other } { $there }
moai-move-pass = Pass
moai-move-award = Give the wood to { $name }
moai-move-carve = Carve a statue of height { $height } { $at }
moai-move-lose = Give up { $worker } { $at }
moai-move-raid = Raid { $name } for a { $strength }
moai-move-withdraw = Take back { $worker } ({ $space })
moai-move-birth = Discard { $lower } and { $higher } for a worker of strength { $lower }
moai-move-build = Build the boat
moai-move-end = End turn

## The log

moai-log-round = Round { $round } begins.
moai-log-remade = The discards are shuffled into a new deck.
moai-log-admiral = The Admiral is sighted: this round is the last.
moai-log-drawn = Epoch card drawn: { $card }.
moai-log-grew = Wood grows { $at }.
moai-log-forest-full = The forest is full, so no more wood grows.
moai-log-dealt = { $name } is dealt { $card }.
moai-log-sealed = { $name } makes a secret bid.
moai-log-no-bid = { $name } bid nothing.
moai-log-bid = { $name } bid { $total }, with { $cards }.
moai-log-ranked = { $name } puts { $other } next.
moai-log-order = { $name } is the Birdman. Turn order: { $order }.
moai-log-chose = { $name } takes the card { $card }.
moai-log-fire-wood = Fire burns one of { $name }’s wood.
moai-log-fire-boat = Fire burns a boat of { $name }’s.
moai-log-sickness = Sickness strikes { $name }’s workers { $at }.
moai-log-erosion-empty = Erosion ruins an empty field.
moai-log-erosion = Erosion ruins a field that { $name } was farming.
moai-log-topple = { $name }’s statue of height { $height } falls.
moai-log-placed = { $name } places { $worker } { $at }.
moai-log-swapped = { $name } swaps { $one } { $here } with { $other } { $there }.
moai-log-passed = { $name } passes.
moai-log-turned = { $name } turns up { $strengths } { $at }.
moai-log-tied = The clans { $at } are tied at { $total }.
moai-log-wood-alone = { $name } takes the wood { $at }, unopposed.
moai-log-wood-strongest = { $name } takes the wood { $at } with { $total }.
moai-log-wood-awarded = The Birdman gives { $name } the wood { $at }.
moai-log-carved = { $name } carves a statue of height { $height }.
moai-log-ate = { $name } has { $food } food for { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
}{ $short ->
    [0] { "" }
   *[other] : { $short } short
}.
moai-log-raid = { $name } raids { $other } for a worker of strength { $strength }.
moai-log-raid-missed = { $name } raids { $other }, but finds no worker of strength { $strength }.
moai-log-lost-sickness = { $name } loses { $worker } { $at } to sickness.
moai-log-lost-hunger = { $name } loses { $worker } { $at } to hunger.
moai-log-lost-raid = { $name } loses { $worker } { $at } to the raid.
moai-log-returned = { $name } takes back { $worker } ({ $space }).
moai-log-born = { $name } discards { $cards }: a worker of strength { $strength } is born.
moai-log-built = { $name } builds a boat.
moai-log-over = The Admiral lands, and the game is over.

## The final scoring

moai-tie-broken = The tallest standing statue breaks the tie.
moai-score-clan = Clan
moai-score-standing = Statues
moai-score-fallen = Fallen
moai-score-workers = Workers
moai-score-wood = Wood
moai-score-total = Total
moai-score-help = A statue scores its height, a fallen one { $fallen ->
    [nothing] nothing
   *[half] half
}. Each living worker scores 1, each wood 2.
moai-chart = Points, round by round
