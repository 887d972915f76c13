## Statistics

stats-title = Statistics
stats-empty = Finish a game, and its result appears here.
stats-played = Played
stats-won = Won
stats-best = Best score
stats-assisted = Assisted
stats-mean = Average
stats-by-level = Opponent
stats-by-players = Table
stats-people = People only
stats-players = { $count } players
stats-wins = { $count } ({ $percent }%)
stats-wins-of = { $count } of { $games } ({ $percent }%)
stats-of-them-assisted = { $count } assisted
stats-best-scores = Best scores
stats-note = A result stays here when its game is deleted. A game counts under its strongest computer player. It is assisted after a hint, an undo past a draw, a branch, or a change of who plays a seat. Where several people share this device, the seat with your name is yours.
trend-key = Your accuracy in percent, game by game
trend-text = { $count ->
    [one] { $latest }% in the one game that you have reviewed.
   *[other] { $latest }% in your latest reviewed game, and { $mean }% over the last { $count }.
}
stats-latest = Latest results
journal-damaged = { $count ->
    [one] One stored entry, such as a result, is damaged and is left out. All others are sound, and a backup may still have it.
   *[other] { $count } stored entries, such as results, are damaged and are left out. All others are sound, and a backup may still have these.
}

## Results

result-place = Place { $place } of { $players }
result-resigned = You resigned
result-conceded = Won by resignation
result-rated = Rated
result-change = Your rating { $change }
result-struck = Struck out
result-strike = Strike out the result of { $date }
result-restore = Count the result of { $date } again
result-strike-question = Strike out this result?
result-strike-detail = Your rating and statistics will be worked out without it. It stays in this list, where you can count it again.
result-strike-confirm = Strike out
claim-pending = This game is not in your statistics.
claim-open = Did you play?
claim-question = Whose seat is yours?
claim-detail = That seat’s result will count in your statistics, but not for your rating.
claim-seat = I played as { $name }
claim-nobody = Nobody

## The rating

rating-title = Your rating
rating-none = { $left ->
    [one] You get a rating after one more rated game.
   *[other] You get a rating after { $left } more rated games.
} A game is rated when you play the computer alone, without help, on a new deal.
rating-certainty = Very likely { $low } to { $high }, after { $count } rated games
rating-graph = Your rating from game to game, from { $first } to { $last }
rating-scale = This is Cairn’s own scale, measured against its programs and not against people.
rating-first = Your first rating: { $rating }
rating-stays = Your rating stays at { $rating }
rating-lowest = Your rating stays at { $rating }, the lowest there is
rating-changed = Your rating: { $rating } ({ $change })
fresh-start = Start my rating afresh
fresh-start-question = Start your rating afresh?
fresh-start-games = Your rating in { $game } will rest only on the games that you play from now on. Your results and statistics stay. This cannot be undone.
fresh-start-puzzles = Your puzzle rating in { $game } will rest only on the puzzles that you have not tried yet. Those that you have solved stay solved. This cannot be undone.
fresh-start-confirm = Start afresh

## At the table

rated-game = This game counts for your rating.
stake-question = Give up this game’s rating?
stake-warning = After this, the game will not count for your rating.
stake-hint = Show the hint
undo-after-end = The game’s result stays as it is.
setup-guest = { $name } is a guest of { $owner }, so this game is unrated. Your own name is in the settings.
verdict-early = Rated game { $number } of the { $needed } that give you a rating.
verdict-stands = The game’s first ending stands. { $first }
verdict-struck = You have struck out this result.
verdict-unstored = This result is not saved yet.
verdict-before-fresh-start = You have started your rating afresh since this game.
unrated-because = Unrated: { $reason }.
unrated-people = other people play in it
unrated-no-rung = none of the twelve rivals plays in it
unrated-daily = it is a daily deal, which everybody shares
unrated-help = it was played with help
unrated-hint = a hint was shown
unrated-undo = an undo went past a draw, a roll or a secret
unrated-analysis = it was analysed before its end
unrated-seat-change = a seat changed hands
unrated-branch = it branches off another game
unrated-tutorial = it began as a lesson
unrated-known-deal = its deal is known from another game
unrated-stand-in = a simpler player stood in for your rival
unrated-elsewhere = it was not all played on this device
unrated-guest = it was set up for a guest
unrated-ended = it has ended once, and that result stands

unrated-own-rules = it has rules of its own
unrated-chosen-deal = its deal was chosen by its number
unrated-challenge = it is a challenge of the journey
