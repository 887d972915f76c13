stepper-less = Fewer: { $what }
stepper-more = More: { $what }
stepper-range = This number goes from { $least } to { $most }.
rules-own = This game’s
deal-number = Deal number { $number }
own-rules-when-invited = That was so when the invitation was made. The table shows what holds now.
own-rules-untold = This table has rules of its own, too many for an invitation. You see them once you are there.

## Setting up

setup-deal = Deal number
setup-deal-random = Random
setup-deal-detail = The same number always deals the same game, which is then unrated. A finished game’s number is in its menu.
setup-own-rules-unrated = With a head start or numbers of its own, a game is unrated and stays out of your best scores.
setup-refused = This cannot be played: { $cause }.
setup-numbers-of-table = This table’s
setup-set-unplayable = “{ $name }” is not on offer, as it cannot be played yet.
setup-box-enter = My box: enter the real numbers
head-start-none = none
head-start-brief = { $name }: { $gifts }
head-start-clear = Clear the head starts
head-start-advice = A head start is added to what the rules give. Points are the simplest: try 20 for a beginner, and adjust them after each game.
head-start-suggested = For an even game, Cairn suggests { $gift } for { $name }.
head-start-matched = These two are about even without one.
head-start-guess = You have no rating yet, so this is a rough guess.
head-start-take = Give { $gift }
head-start-gift = { $gift } for { $name }
gift-name-points = Points
gift-name-coins = Coins
gift-name-barrels = Barrels
gift-name-chieftains = Chieftains
gift-name-wood = Wood
gift-name-cards = Cards

## My box

box-title = My box
box-lead = Moai’s real cards and statues were not available to us, so Cairn’s are made up. If you own the game, copy them from your box here, and play with those. Or just change a number or two.
box-disasters = What the disasters do is still our design, and cannot be changed. For a real card, choose the kind that comes closest.
box-new = Start from the standard set
box-another = Start another set
box-all = All my sets
box-gone = This set is not on this device, or has been deleted.
box-name = Name of this set
box-unnamed = Unnamed set
box-kept = Each change is kept as you make it, so you can stop and come back.
box-unchanged = Nothing differs from the standard set yet.
box-changes = Differences from the standard set
box-total-agrees = { $total } in all, as published
box-total-differs = { $total } in all; the published number is { $published }
box-agrees = As published
box-differs = Published: { $published }
box-epoch-cards = Epoch cards
box-epoch-cards-how = Sort your cards by epoch. Tap the first card here, make it match yours, and go on to the next. Their order does not matter.
box-epoch-progress = { $entered } of { $count } entered
box-card = Epoch { $epoch }: card { $number } of { $count }
box-card-entered = Entered.
box-card-add = Add a card
box-card-add-to = Add a card to epoch { $epoch }
box-card-remove = Remove this card
box-card-remove-detail = The set will have one epoch card fewer.
box-card-previous = Previous card
box-card-next = Next card
box-card-last = Done
box-card-kind = Kind
box-card-wood = Wood that grows
box-card-cards = Cards dealt
box-card-withdraw = Workers taken back
box-card-higher = More than 6 cards or workers
box-admiral = The Admiral ends the game, so he always stays.
box-statues-how = To enter your own, first take ours away. Then tap the height of each. A tap on a statue removes it.
box-no-statues = there is no statue to carve
box-statue-add = Add a statue of height { $height }
box-statue-remove = Take away a statue of height { $height }
box-statues-clear = Take all away
box-statues-clear-detail = You can then add your own, a tap for each.
box-fallen = A fallen statue is worth
box-fallen-half = Half
box-fallen-nothing = Nothing
box-cards = Rapa Nui cards
box-workers = Workers
box-island = The island
box-strength = Strength { $strength }
box-players = { $count } players
box-play = Play with this set
box-share = Share its link
box-delete = Delete this set
box-delete-detail = Games that were begun with it keep their numbers.
box-remove = Remove
box-delete-confirm = Delete
box-linked = This is a set of numbers for Moai. Keep it, and you can play with it or change it.
box-linked-known = You have this set of numbers for Moai already.
box-keep = Keep this set
box-open = Open it

## Try this set

trial-title = Try this set
trial-lead = The computer plays up to { $games } games against itself, at medium strength. People may play otherwise.
trial-start = Start
trial-stop = Stop
trial-progress = { $played } of { $games } games played
trial-too-few = Too few games to tell anything yet.
trial-failed = The computer could not go on playing in the background.
trial-seats = Do the seats win equally often?
seat-number = Seat { $seat }
trial-wins = { $wins }%
trial-uneven = No. Seat { $seat } { $way ->
    [ahead] is ahead
   *[behind] is behind
}: it wins { $wins }%, where { $even }% would be even.
trial-how-long = How long is a game?
trial-length = About { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}, in which about { $statues ->
    [one] { $statues } statue of the { $all } is
   *[other] { $statues } of the { $all } statues are
} carved.
trial-starving = Do clans starve?

trial-even = { $sureness ->
    [sure] Yes, as far as these games can tell.
   *[early] It is too early to tell.
} Even would be { $even }% each, and luck alone can shift a share by { $chance } points.
trial-hunger = Hunger costs a clan { $starved ->
    [0] less than one worker
    [one] about one worker
   *[other] about { $starved } workers
} a game. Clans { $verdict ->
    [rarely] rarely
    [sometimes] sometimes
   *[often] often
} die out: { $died }% are at some time left without a worker.

box-linked-unfinished = This is an unfinished set of numbers for Moai. Keep it, and you can go on with it.
