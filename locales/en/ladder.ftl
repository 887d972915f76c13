ladder-rung = Rung { $number }
ladder-strength = { $rung } · rated { $rating }
ladder-spoken = { $name }, computer on rung { $number }
ladder-next-rival = Your next rival: { $name }
ladder-next = Next: { $name }
ladder-change = Rating { $rating } ({ $change })
ladder-unrated = Unrated game
ladder-play = Play { $name }
ladder-all = The twelve computer rivals
ladder-rating = Your rating
ladder-no-rating = Finish a game against the computer without help, and you get one.
ladder-certainty = { $state ->
    [provisional] Provisional: give
   *[other] Give
} or take { $margin }, after { $count ->
    [one] { $count } rated game
   *[other] { $count } rated games
}
ladder-graph = Your rating from game to game, from { $first } to { $last }
ladder-scale = This is Cairn’s own scale, measured against its programs and not against people. It comes from the library’s unassisted games in which one person here played the computer, so a backup carries it.

ladder-glen-more-1 = Takes whatever lies near, and forgets that sprawl costs points.
ladder-glen-more-2 = Loves sheep and cattle, and often forgets to trade them.
ladder-glen-more-3 = Builds villages, and wants a chieftain from each.
ladder-glen-more-4 = Will go a long way for a barrel of whisky.
ladder-glen-more-5 = Jumps ahead, and keeps its territory small.
ladder-glen-more-6 = Gathers a little of everything, and cannot pass a fair.
ladder-glen-more-7 = Collects castles and lochs.
ladder-glen-more-8 = A sound distiller that misses little.
ladder-glen-more-9 = A sharp trader with an eye for the fairs.
ladder-glen-more-10 = Overlooks nothing, but plays at first sight.
ladder-glen-more-11 = Tries out your best replies before it moves.
ladder-glen-more-12 = Thinks many turns ahead. Cairn has nothing stronger.

ladder-moai-1 = Feeds its clan first, and hardly looks at yours.
ladder-moai-2 = Heads for the forest, and lives from round to round.
ladder-moai-3 = Dreams of tall statues, and crowds the volcano.
ladder-moai-4 = Bids high, because it likes to go first.
ladder-moai-5 = Would rather raid than farm.
ladder-moai-6 = Bluffs in the forest with its weakest workers.
ladder-moai-7 = Fights for every tree.
ladder-moai-8 = Plans well, and raids when it can.
ladder-moai-9 = Seldom errs, and may well be bluffing.
ladder-moai-10 = Overlooks nothing, and checks how the round may end.
ladder-moai-11 = Guesses at your secrets, and looks past this round.
ladder-moai-12 = Weighs each move at length. Cairn has nothing stronger.
