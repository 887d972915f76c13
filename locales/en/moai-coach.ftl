# Why the coach recommends a move in Moai.
moai-why-no-bid = { $pairs ->
    [0] Costs no card.
    [one] Keeps a pair of cards for a birth.
   *[other] Keeps { $pairs } pairs of cards for births.
    }
moai-why-empty-bid = Bids 0, and still costs a card.
moai-why-bid = { $pairs ->
    [0] Goes before any bid below { $sum }.
    [one] Goes before any bid below { $sum }, and keeps a pair for a birth.
   *[other] Goes before any bid below { $sum }, and keeps { $pairs } pairs for births.
    }
moai-why-own-wood = Brings your wood to { $wood }.
moai-why-award = The wood goes to a clan with { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-rank = Lets a clan with { $points ->
    [one] { $points } point
   *[other] { $points } points
    } go next.
moai-why-card = Deals you { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
    }, and frees { $withdraw ->
    [one] { $withdraw } worker
   *[other] { $withdraw } workers
    }.
moai-why-boat-card = Lets you build a boat, and deals you { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
    }.
moai-why-burn-wood = Burns a rival’s wood, and leaves them { $wood }.
moai-why-burn-boat = Burns a boat of a clan with { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
    } to feed.
moai-why-sickness = Takes a worker from a clan with { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-erode = Takes { $food } food from a clan with { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
    } to feed.
moai-why-topple = Costs a rival { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-feed = Brings your food to { $food }, for { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
    }.
moai-why-lone-wood = Claims wood with a strength of { $total }, where no rival stands yet.
moai-why-contest-wood = Fights for wood with a strength of { $total }, against about { $rival }.
moai-why-wait-for-wood = Holds a strength of { $total } where wood may grow next.
moai-why-crew = Makes a crew of strength { $total }, enough for a statue of { $height }.
moai-why-small-crew = Holds a volcano space with a strength of { $total }, too little for any free statue.
moai-why-stay = Keeps your workers where they are, with { $food } food for { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
    }.
moai-why-carve = Turns 1 wood into a statue of { $height }.
moai-why-keep-wood = Keeps your { $wood } wood.
moai-why-raid = Saves a worker by raiding a clan with { $points ->
    [one] { $points } point
   *[other] { $points } points
    }.
moai-why-crew-left = Leaves a crew of strength { $total } there, enough for a statue of { $height }.
moai-why-food-left = Leaves { $food } food for { $mouths ->
    [one] { $mouths } mouth
   *[other] { $mouths } mouths
    }.
moai-why-birth = A new worker of strength { $strength } brings your clan to { $mouths }.
moai-why-build = { $fields ->
    [0] Makes room for a fisher, with no field left empty.
    [one] Makes room for a fisher, with one field left empty.
   *[other] Makes room for a fisher, with { $fields } fields left empty.
    }
moai-why-end = Keeps { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
    } in hand, and your clan at { $mouths }.

## What differs between two moves. The values are means, such as 2.4.

moai-coach-round = Round { $round }
moai-coach-turn = Round { $round } ({ $step })
moai-coach-horizon = on average after { $round ->
        [next] the next
       *[this] this
    } round
moai-coach-statues = Points in statues
moai-coach-wood = Wood
moai-coach-workers = Workers
moai-coach-cards = Cards
moai-coach-boats = Boats
moai-coach-rival = The leading rival’s points
moai-coach-first = First in turn order
moai-coach-regrowth = The two spaces differ only in their numbers: new wood grows on the lowest bare space first.

## Where a game was decided

moai-coach-short-statues = Statues brought { $winner } { $points } { $points ->
        [one] point
       *[other] points
    } more than { $loser }: { $one } against { $other }.
moai-coach-short-workers = { $winner } ended with { $points } { $points ->
        [one] worker
       *[other] workers
    } more than { $loser }: { $one } against { $other }.
moai-coach-short-wood = Wood left over brought { $winner } { $points } points more than { $loser }: { $one } against { $other }.

## The strategy guide. A habit goes into coach-experiment.

moai-guide-small-crews-title = Carve tall
moai-guide-small-crews = Every statue costs one wood, whatever its height. Gather a strong crew on one volcano space, and leave it there to carve again.
moai-guide-small-crews-habit = never placed a third worker on a volcano space
moai-guide-weak-woodcutters-title = Fight for the wood
moai-guide-weak-woodcutters = Without wood the best crew carves nothing, and there is never enough for all. Send strength where a rival may come.
moai-guide-weak-woodcutters-habit = placed only 1s in the forest
moai-guide-strong-never-farm-title = Let the strong farm
moai-guide-strong-never-farm = A farmer of strength 3 feeds itself and two others, from a single field. A 1 feeds only itself.
moai-guide-strong-never-farm-habit = never placed a 3 in the fields
moai-guide-no-births-title = Keep the clan growing
moai-guide-no-births = Sickness, raids and hunger thin a clan out. A pair of high cards brings a strong worker, who works every round and scores a point.
moai-guide-no-births-habit = never had a birth
moai-guide-all-in-title = Do not overbid
moai-guide-all-in = Every card that you bid is gone, won or lost, and could have been half a worker.
moai-guide-all-in-habit = always bid all its numbered cards
moai-guide-no-bids-title = Bid when the cards matter
moai-guide-no-bids = Whoever goes first picks the epoch card first, and gets the tallest free statue first. Look at what is on offer before you pass.
moai-guide-no-bids-habit = never bid a card
