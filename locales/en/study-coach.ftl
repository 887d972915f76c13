## Hints and reviews, in any game

coach-card = { $chance }. { $title }. { $reason }
coach-grade = { $grade ->
        [best] Best
        [inaccuracy] Inaccuracy
        [mistake] Mistake
        [blunder] Blunder
       *[good] Good
    }
coach-turn = Turn { $number }
coach-decimal = { $whole }.{ $tenth }
coach-both = { $first } { $second }
coach-list = { $items }
coach-number = { $value }
coach-percent = { $percent }%
coach-yes = yes
coach-no = no
coach-nothing = nothing
coach-this-turn = This one
coach-other-turn = { $other ->
        [next] Next best
        [played] Played
        [answer] Yours
       *[best] The best
    }
coach-against = Compared with { $other ->
        [next] the next best
        [played] the turn played
        [answer] your answer
       *[best] the best
    }
coach-compared = { $against } – { $list }.
coach-compared-later = { $against }, { $when } – { $list }.
coach-difference = { $what }: { $one }, not { $other }
coach-fact = { $what }: { $one }
coach-next-item = { $first }. { $second }
coach-as-good = About as good as { $other ->
        [next] the next best
        [played] the turn played
        [answer] your answer
       *[best] the best
    }.
coach-then-takes = { $name } is then likely to take { $prize }.
coach-else-takes = Otherwise { $name } is likely to take { $prize }.
coach-wins-more = It wins more often.
coach-wins-less = It wins less often.
coach-gains = About { $points } { $points ->
        [one] point
       *[other] points
    } better by the end than { $other ->
        [next] the next best
        [played] the turn played
        [answer] your answer
       *[best] the coach’s choice
    }.
coach-costs = About { $points } { $points ->
        [one] point
       *[other] points
    } worse by the end.

## Where a game was decided

coach-led-throughout = { $name } was the favourite from start to finish.
coach-led-from = { $turn }: from here on, { $name } stayed the favourite.
coach-won-at-last = { $name } came through only at the very end.
coach-costliest = { $turn } cost { $name } the most: the chance to win fell from { $before }% to { $after }%.
coach-lucky = Luck favoured { $name }, by { $gain } percentage points of win chance in all.

## Puzzles

coach-task = { $proof ->
        [proven] This is the last turn. Find a way to win.
        [on-average] Find the move that does best on what you know.
       *[searched] Find the best turn.
    }
coach-proof = { $proof ->
        [retired] Unrated: a longer search finds no clearly best answer here any more.
        [proven] Proven: the answer wins, whatever is drawn.
        [on-average] Clearly best on average, over all that may be hidden from you.
       *[searched] Clearly best in a long search.
    }
coach-theme = { $theme ->
        [last-turn] Last turn
        [whisky] Whisky
        [chieftains] Chieftains
        [special-place] Special place
        [trade] Trade
        [tempo] Short step
        [long-jump] Long jump
        [bidding] Bidding
        [epoch-card] Epoch card
        [food] Food
        [wood] Wood
        [statues] Statues
        [upkeep] Upkeep
       *[building] Building up
    }

## The strategy guides

coach-experiment = { $advice } A computer player that { $habit } won { $wins }% of { $games } duels against its equal, and ended { $behind } { $behind ->
        [one] point
       *[other] points
    } behind on average.
coach-habit = { $reviewed ->
        [one] In the game that you have reviewed
       *[other] In { $games } of your { $reviewed } reviewed games
    }, { $errors } errors went against this advice while the better turn followed it. They cost { $cost } percentage points of win chance each, on average.

coach-short-head-start = { $winner } began { $points ->
    [one] { $points } point
   *[other] { $points } points
} ahead of { $loser }.
