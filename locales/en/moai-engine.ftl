## Moves that cannot be read

moai-notation-verb = “{ $word }” is not a move of Moai
moai-notation-shape = “{ $verb }” is written like this: { $example }
moai-notation-seat = “{ $word }” is not a seat: seats are 1 to 5
moai-notation-strength = “{ $word }” is not 1, 2 or 3
moai-notation-card = “{ $word }” is not a card: cards are 1, 2, 3 and raid
moai-notation-space = “{ $word }” is not a space: spaces are forest1 to forest9, volcano1 to volcano9, field and boat
moai-notation-worker = “{ $word }” is not a worker: write 2@forest1, 3*@volcano2 or 1@field
moai-notation-epoch-card = { $count ->
    [0] “{ $word }” is not an epoch card
    [one] “{ $word }” is not an epoch card. The nearest id is { $near }
   *[other] “{ $word }” is not an epoch card. The nearest ids are { $near }
}
moai-notation-target = { $kind ->
    [fire] a fire’s target is written like this: 2 wood, or 2 boat
    [sickness] a sickness’s target is written like this: 2 forest1
    [erosion] an erosion’s target is written like this: empty, or 2 3 for seat 2’s farmer of strength 3
    [topple] a topple’s target is written like this: 2 7 for seat 2’s statue of height 7
   *[other] only a disaster has a target
}

## Moves that are illegal

moai-refused-not-now = { $due ->
    [deal] a card must be dealt first
    [draw] an epoch card must be drawn first
    [bid] a bid comes next
    [rank] the Birdman must order the tied players first
    [choose] an epoch card must be chosen first
    [lose] the victim must lose a worker first
    [place] workers are being placed
    [award] the Birdman must settle the tie in the forest first
    [carve] the player at the volcano must carve or pass first
    [feed] the hungry clan must lose a worker or raid first
    [withdraw] a worker must be withdrawn first
    [grow] only a birth, building a boat or ending the upkeep can come next
   *[over] the game is over
}
moai-refused-unsorted = the lower of the two must be named first
moai-refused-deck = the deck has no card “{ $card }” left
moai-refused-draw = { $card } is not among the cards left in the current epoch
moai-refused-hand = those cards are not in the hand
moai-refused-not-tied = seat { $seat } cannot be named in this tie
moai-refused-offer = { $card } is not on offer
moai-refused-target-needed = this disaster has a target, so one must be chosen
moai-refused-not-rival = seat { $seat } is not an opponent
moai-refused-spared = a disaster has struck seat { $seat } already, so mercy spares it for this round
moai-refused-erosion = too few fields are left for erosion to ruin another
moai-refused-target = there is no such target
moai-refused-reserve = the reserve has no worker of strength { $strength }
moai-refused-space = this island has no space { $space }
moai-refused-volcano = another clan holds volcano space { $number }
moai-refused-fields = every field is taken or ruined
moai-refused-boats = the clan has no empty boat
moai-refused-must-place = every worker in the reserve must be placed first
moai-refused-same-space = the two workers must be on different spaces
moai-refused-worker = the clan has no worker { $worker }
moai-refused-carve = { $space } is not a volcano space that the clan holds and has not used this round
moai-refused-too-weak = the workers there total { $total }, and the shortest statue needs { $shortest }
moai-refused-no-statues = every statue has been carved
moai-refused-not-sick = the sickness takes a worker from { $space }
moai-refused-not-raided = the raid takes a worker of strength { $strength } from the forest or the volcano
moai-refused-uneven = workers are withdrawn evenly, and another zone has given fewer
moai-refused-supply = the supply has no worker of strength { $strength }
moai-refused-boat-card = the clan has no boat card to build this round
moai-refused-wood = a boat costs 1 wood

## Numbers that make no game

moai-set-unknown = “set” is followed by one of these: { $known }
moai-set-shape = this line is written like this: set { $example }
moai-set-fallen-statue = a fallen statue is worth “half” or “nothing”
moai-set-limit = { $entry ->
    [workers] a clan has { $least } to { $most } workers in all
    [starting-workers] a clan starts with { $least } to { $most } workers
    [cards] there are at most { $most } Rapa Nui cards in all
    [starting-hand] a starting hand has at most { $most } cards
    [forest-spaces] the forest has { $least } to { $most } spaces
    [volcano-spaces] the volcano has { $least } to { $most } spaces
    [fields] there are { $least } to { $most } fields
    [ruined-fields] at most { $most } fields are ruined at the start
   *[spare-fields] erosion spares at most { $most } fields more than there are players
}
moai-set-too-many-starting = a clan cannot start with more workers of a strength than it has
moai-set-too-many-ruined = more fields are ruined ({ $ruined }) than there are fields ({ $fields })
moai-set-statue-limits = there are at most { $most } statues, of heights 1 to { $tallest }, and at most { $alike } of one height
moai-set-card-limits = an epoch card grows at most { $wood } wood, deals at most { $cards } cards and calls at most { $withdraw } workers home
moai-set-too-many-epoch-cards = there are at most { $most } epoch cards
moai-set-too-many-alike = an epoch has at most { $most } cards of one kind
moai-set-no-such-card = the named set has no card { $card } to take out
moai-set-no-admiral = without the Admiral the game would never end
moai-head-start-deck = the starting hands would take { $needed } cards, and the deck has { $cards }
