journey-title-glen-more = The Highland road
journey-title-moai = The island path
journey-stops = The twelve stops
journey-standing = How far you have come
journey-stop = Stop { $number }: { $name }
journey-rivals = { $count } of { $of } rivals beaten
journey-total-stars = stars
journey-total-rivals = rivals
journey-learn = New to this game? Learn it first
journey-unbeaten = Not yet beaten in a whole game
journey-beaten = Beaten
journey-beaten-with-help = Beaten with help

journey-try = Take it on
journey-go-on = Continue
journey-again = Try again
journey-start-again = Start the challenge again
journey-next = Next
journey-map = Map
journey-idea = The idea
journey-watch = Watch it done
journey-pause = Pause
journey-witness = Guide
journey-star-number = Star { $number }:
journey-met = met
journey-open = not met yet
journey-lost = missed
journey-rule = The gauges count as if the game ended now. Stars are given at the end, and each needs those before it. Every try has the same deal. With a hint, or an undo past a draw, a try earns one star at most.
journey-helped = With help, a try earns one star at most.
stake-stars-question = Give up two stars?
stake-stars-warning = After this, this try can earn one star at most. A new try can earn all three again.

journey-earned = { $count ->
    [0] No star this time
    [1] Done, with one star
    [2] Done, with two stars
   *[other] All three stars
}
journey-resigned = You gave this try up.
journey-lacking = Missed: { $need } ({ $gauge })
journey-witnessed = That is one way to do it
journey-witnessed-text = Your own stars come from your own try.
journey-first-win = { $help ->
    [assisted] You have beaten { $name }, with help
   *[other] You have beaten { $name }
}
journey-see-map = See it on the map
