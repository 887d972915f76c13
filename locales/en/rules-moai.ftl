rules-moai-aim = The game in brief
rules-moai-aim-summary = You lead a clan on Easter Island. Round after round you bid for turn order, send out workers, fight over the last trees, carve statues and try to feed everyone. When the Admiral’s ships come, statues, workers and wood count as points.
rules-moai-aim-ours = The round and the scoring follow a published summary of the rules, but the real cards and board were not available. Whatever is marked like this paragraph is our own design; the unmarked rules and numbers are published.
rules-moai-aim-hand = You start with { $hand } cards.
rules-moai-aim-hand-changed = You start with { $hand } cards in this variant. The published rules deal { $published }.
rules-moai-aim-reserve = Your reserve starts with { $starting } workers of strength 1, 2 and 3. Another { $supply } wait in your supply, where the dead go too.
rules-moai-aim-workers = In all, a clan has { $workers } workers of strength 1, 2 and 3.
rules-moai-aim-secrets = Hands, reserves and supplies are secret, as are bids until all are in, and the strength of a face-down worker. Everything else is open, discards too.
rules-moai-bid = 1. Bid for turn order
rules-moai-bid-draw = One more epoch card is drawn than there are players. For each wood symbol on them, one wood grows in the forest.
rules-moai-bid-order = Everyone bids any cards, or none, in secret; all bids are then shown and discarded. The highest sum goes first. The Birdman, at first the player in seat 1, orders tied players but comes last in a tie of their own. Then the first player becomes the Birdman.
rules-moai-bid-rulings = A raid card counts 0 in a bid. Wood grows on the lowest-numbered forest space that has none, and is lost if there is no such space.
rules-moai-epoch = 2. Take an epoch card
rules-moai-epoch-choose = In turn order, everyone takes one of the cards; what is left is discarded. A disaster strikes at once, at a target of the taker’s choice. If there is a target, one must be chosen.
rules-moai-epoch-effects = The effects below are our own. Erosion does nothing once there are only { $spare } more sound fields than players.
rules-moai-place = 3. Place your workers
rules-moai-place-turns = Round and round in turn order, everyone places one worker, until all reserves are empty. With an empty reserve you pass, or swap two of your workers on different spaces. Each keeps its face, but one that enters a field turns up. All fields count as one space, and so do your boats.
rules-moai-place-rulings = Every worker must be placed. A worker once turned up stays up until it returns to the reserve.
rules-moai-place-ruined = With two, three, four and five players, { $ruined } fields are ruined from the start.
rules-moai-place-ruined-changed = With two, three, four and five players, { $ruined } fields are ruined from the start in this variant. The published rules ruin { $published }.
rules-moai-place-spaces = The forest has { $forest } spaces and the volcano { $volcano }. There are { $all } fields, so those games start with { $fields } sound ones.
rules-moai-work = 4. Fell trees and carve statues
rules-moai-work-forest = A clan alone on a forest space takes its wood, without showing its workers. If several clans are there, all turn up and the highest total takes it; the Birdman settles a tie.
rules-moai-work-volcano = Then, in turn order, you may pay one wood to turn up your workers on a volcano space, and take the tallest free statue that is no higher than their total strength.
rules-moai-work-rulings = Nothing is turned up on a forest space without wood. Each volcano space carves once a round.
rules-moai-work-count = There are { $count } statues.
rules-moai-work-statues = Their heights are { $heights }.
rules-moai-food = 5. Feed your clan
rules-moai-food-count = Your food is the total strength of your farmers and fishers. Each of your workers on the island eats 1, wherever it stands.
rules-moai-food-hunger = For each food that you lack, you lose a worker of your choice, or you raid: discard a raid and a numbered card, and name an opponent. They lose a worker of that strength from the forest or the volcano, if they have one.
rules-moai-food-rulings = Clans eat in turn order, and their fishers turn up. What you lack is counted once, as your turn to eat begins. The victim of a raid chooses which worker is lost.
rules-moai-upkeep = 6. Upkeep
rules-moai-upkeep-withdraw = In turn order, you are dealt as many cards as your epoch card shows, and take as many workers back into your reserve as it shows. Spread them evenly: each comes from a zone that has given the fewest so far. The others stay where they are.
rules-moai-upkeep-birth = You may discard pairs of numbered cards. Each pair brings a worker of the lower value from your supply into your reserve, if the supply has one.
rules-moai-upkeep-boat = If you took a boat card this round, you may build the boat for one wood. Otherwise it is discarded.
rules-moai-upkeep-rulings = Births and the boat may come in either order. An empty deck is remade from the discards. A clan with no workers still takes its turns, and may give birth.
rules-moai-end = The end
rules-moai-end-score = The round in which the Admiral is drawn is the last. Then a standing statue is worth its height, each living worker { $worker } and each wood { $wood }. Most points wins.
rules-moai-end-admiral = Another card is drawn in the Admiral’s place, as far as cards last. If he comes alone, that round is played without epoch cards: nobody is dealt cards or takes workers back.
rules-moai-end-tie = A tie goes to the tallest standing statue, and is otherwise shared.
rules-moai-cards = The Rapa Nui cards
rules-moai-cards-count = The deck has { $count } cards.
rules-moai-cards-kinds = { $whose ->
    [own] How many there are of each kind was chosen for this game.
   *[ours] How many there are of each kind is our own choice.
}
rules-moai-epochs = Every epoch card
rules-moai-epochs-count = There are { $count } cards. Each draw is from the earliest epoch that has any left.
rules-moai-epochs-faces = { $whose ->
    [own] These cards were chosen for this game. What each kind does is still our design.
   *[ours] What each card shows, and its epoch, are our own choice.
}

## Figures

rules-moai-figure-forest = Face down. A space takes any workers of any clans, and holds one wood at most.
rules-moai-figure-volcano = Face down. A space takes any number of workers, all of one clan.
rules-moai-figure-fields = Face up. Each sound field takes one farmer.
rules-moai-figure-boats = Face down. Each boat that you have built takes one fisher of yours.
rules-moai-figure-wood = Wood that grows when the card is drawn.
rules-moai-figure-cards = Cards that you are dealt in the upkeep.
rules-moai-figure-withdraw = Workers that you take back in the upkeep.
rules-moai-figure-statue = Workers of strength 3, 2 and 1 and one wood make a statue of height 6.
rules-moai-copies = { $name } ({ $count } in the deck)
rules-moai-epoch-number = Epoch { $epoch }

## The sets of numbers

moai-numbers = Numbers
moai-numbers-standard = Standard
moai-numbers-standard-detail = Standard keeps every published number, such as 5 starting cards. The rest is ours, tuned for a balanced game.
moai-numbers-tuned = Tuned
moai-numbers-tuned-detail = Tuned is a variant that changes two published numbers: it deals 6 starting cards, not 5, and ruins fewer fields. The rest is ours.
moai-numbers-plain = Plain
moai-numbers-plain-detail = Plain keeps every published number. The rest is our first design, with less food and more raids.

moai-numbers-own-detail = These numbers differ from the set “{ $base }”. What the disasters do is still our design.
rules-moai-end-fallen = { $fallen ->
    [nothing] A fallen statue is worth nothing. One review of the real game says that statues are destroyed.
   *[half] A fallen statue is worth half its height, rounded down. No source has that half, and one review of the real game says that statues are destroyed. Under “My box” you can make it worth nothing.
}
moai-entry-workers = A clan’s workers of strength 1, 2 and 3
moai-entry-starting-workers = Starting workers of strength 1, 2 and 3
moai-entry-cards = Rapa Nui cards 1, 2, 3 and raid
moai-entry-starting-hand = Cards in a starting hand
moai-entry-forest-spaces = Forest spaces
moai-entry-volcano-spaces = Volcano spaces
moai-entry-fields = Fields
moai-entry-ruined-fields = Fields ruined at the start, with 2 to 5 players
moai-entry-spare-fields = Erosion stops when this many more fields than players are left
moai-change = { $what }: { $own } (instead of { $usual })
moai-change-fallen = A fallen statue is worth nothing
moai-change-statues = { $count ->
    [0] No statues
    [one] One statue, of height { $heights }
   *[other] { $count } statues, of heights { $heights }
}
moai-change-epoch-cards = Epoch cards: { $count }{ $new ->
    [0] { "" }
   *[other] , of which { $new } changed or new
}
