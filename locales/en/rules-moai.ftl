rules-moai-aim = The game in brief
rules-moai-aim-summary = You lead a clan on Easter Island. Round after round you bid for turn order, send out workers, fight over the last trees, carve statues and try to feed everyone. When the Admiral’s ships come, statues, workers and wood count as points.
rules-moai-aim-ours = The round and the scoring follow a published summary of the rules, but the numbers on the real components were not available: those of the workers, cards, statues and spaces here are our own.
rules-moai-aim-start = You start with { $hand } cards, and with { $starting } workers of strength 1, 2 and 3 in your reserve. Another { $supply } wait in your supply, where the dead go too.
rules-moai-aim-secrets = Hands, reserves and supplies are secret, as are bids until all are in, and the strength of a face-down worker. Everything else is open, discards too.
rules-moai-bid = 1. Bid for turn order
rules-moai-bid-draw = One more epoch card is drawn than there are players. For each wood symbol on them, one wood grows in the forest.
rules-moai-bid-order = Everyone bids any cards, or none, in secret; all bids are then shown and discarded. The highest sum goes first. The Birdman, at first the player in seat 1, orders tied players but comes last in a tie of their own. Then the first player becomes the Birdman.
rules-moai-bid-rulings = A raid card counts 0 in a bid. Wood grows on the lowest-numbered forest space that has none, and is lost if there is no such space.
rules-moai-epoch = 2. Take an epoch card
rules-moai-epoch-choose = In turn order, everyone takes one of the cards; what is left is discarded. A disaster strikes at once, at a target of the taker’s choice. If there is a target, one must be chosen.
rules-moai-epoch-effects = The effects below are our own. Erosion does nothing once there are only { $spare } more sound fields than players.
rules-moai-place = 3. Place your workers
rules-moai-place-turns = Round and round in turn order, everyone places one worker, until all reserves are empty. With an empty reserve you pass, or swap two of your workers on different spaces. All fields count as one space, and so do your boats.
rules-moai-place-rulings = Every worker must be placed. A worker once turned up stays up until it returns to the reserve.
rules-moai-place-spaces = The forest has { $forest } spaces and the volcano { $volcano }. Games of two, three, four and five players start with { $fields } sound fields.
rules-moai-work = 4. Fell trees and carve statues
rules-moai-work-forest = A clan alone on a forest space takes its wood, without showing its workers. If several clans are there, all turn up and the highest total takes it; the Birdman settles a tie.
rules-moai-work-volcano = Then, in turn order, you may pay one wood to turn up your workers on a volcano space, and take the tallest free statue that is no higher than their total strength.
rules-moai-work-rulings = Nothing is turned up on a forest space without wood. Each volcano space carves once a round.
rules-moai-work-statues = The statues’ heights are { $heights }.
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
rules-moai-end-score = The round in which the Admiral is drawn is the last. Then a standing statue is worth its height, a fallen one half of it, rounded down, each living worker { $worker } and each wood { $wood }. Most points wins.
rules-moai-end-admiral = Another card is drawn in the Admiral’s place, as far as cards last. If he comes alone, that round is played without epoch cards: nobody is dealt cards or takes workers back.
rules-moai-end-tie = A tie goes to the tallest standing statue, and is otherwise shared.
rules-moai-cards = The Rapa Nui cards
rules-moai-cards-count = The deck has { $count } cards.
rules-moai-epochs = Every epoch card
rules-moai-epochs-count = There are { $count } cards. Each draw is from the earliest epoch that has any left.
rules-moai-options-open = With open workers, every worker is placed face up.
rules-moai-options-mercy = With mercy, a clan that a disaster has struck is no target again in that round.

## Figures

rules-moai-zone = { $zone ->
    [forest] Forest
    [volcano] Volcano
    [fields] Fields
   *[boats] Boats
}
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
