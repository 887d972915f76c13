## The cards' names

moai-kind-calm = Calm
moai-kind-boat = Boat
moai-kind-fire = Fire
moai-kind-sickness = Sickness
moai-kind-erosion = Erosion
moai-kind-topple = Topple
moai-kind-admiral = Admiral
moai-kind-numbered = Card { $value }
moai-kind-raid = Raid

## What a card does

moai-help-calm = Nothing befalls anyone.
moai-help-boat = At the end of this round you may pay one wood for a boat, which carries one fisher.
moai-help-fire = An opponent loses one wood or a boat; if that leaves a fisher too many, the weakest returns to the reserve.
moai-help-sickness = An opponent loses a worker of their choice from the space that you name.
moai-help-erosion = A field is ruined for good: an empty one, or one with an opponent’s farmer, who returns to the reserve.
moai-help-topple = An opponent’s standing statue falls, and is then worth { $fallen ->
    [nothing] nothing
   *[half] half its height, rounded down
}.
moai-help-admiral = Ships on the horizon: the round in which this card is drawn is the last.
moai-help-symbols = { $wood ->
    [0] No wood grows.
   *[other] { $wood } wood grows in the forest.
} Its taker is dealt { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
} and takes back { $withdraw ->
    [one] { $withdraw } worker
   *[other] { $withdraw } workers
}.
moai-help-numbered = Counts { $value } in a bid. Two numbered cards bring a new worker of the lower value; with a raid, it names the victim’s strength.
moai-help-raid = When you lack food, play it with a numbered card: instead of you, an opponent loses a worker of that strength from the forest or the volcano, if they have one.
