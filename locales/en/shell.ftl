game-glen-more = Glen More
game-glen-more-blurb = Grow a Highland clan tile by tile. Trade, distil whisky, and don’t sprawl.
game-glen-more-note = With two or three players the die always takes part.
game-moai = Moai
game-moai-blurb = Bid, bluff and carve statues on Easter Island, while the trees and the food run out.
game-moai-note = The round, the scoring and the box’s totals are the published ones. The cards’ faces, the statues’ heights and the number of spaces are Cairn’s own design.
page-title = { $page } · Cairn
close = Close
cancel = Cancel
rules = Rules
new-game = New game
player-unnamed = Player { $seat }
computer-unnamed = Computer { $seat }

home-link = Home
home-tagline = Two board games. Offline, with friends or against the computer.
home-library = Library
home-stats = Statistics
home-learn = Learn to play
home-friends = Play with friends
home-credit = An unofficial fan project with its own art. Glen More is by Matthias Cramer, published by alea. Moai is by Adrian Dinu, published by Face 2 Face Games.

daily-play = Daily deal
daily-share = Share today’s { $points ->
    [one] { $points } point
   *[other] { $points } points
}
daily-share-earlier = Share that day’s { $points ->
    [one] { $points } point
   *[other] { $points } points
}
daily-result = Cairn daily deal, { $game }, { $date }: { $points ->
    [one] { $points } point
   *[other] { $points } points
}, place { $place } of { $players }, { $help ->
    [assisted] assisted
   *[other] unassisted
}. { $address }

setup-title = New game of { $game }
setup-players = Players
setup-name = Name of seat { $seat }
setup-kind = Who plays seat { $seat }
setup-computer = Computer
setup-by-link = After each of your turns, you send a link. To play without links, open a live table instead.
setup-shuffle = Random seat order
setup-start = Start
kind-human = Someone here
kind-friend = Friend elsewhere
kind-random = Random
kind-greedy = Greedy
kind-flat = Monte Carlo
kind-easy = Easy
kind-medium = Medium
kind-hard = Hard
kind-expert = Expert
option-die = Always use the die
option-die-detail = A house rule: the die removes tiles with four or five players too.
option-hidden-points = Hidden points
option-hidden-points-detail = Rivals’ totals stay face down until the end, as on a real table.
option-open-workers = Open workers
option-open-workers-detail = A house rule: every worker is placed face up.
option-mercy = Mercy
option-mercy-detail = A house rule: no clan is struck by two disasters in one round.

settings-title = Settings
settings-language = Language
settings-automatic = Automatic
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-pace = Pace
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-free-gains = Take free gains for me
settings-free-gains-detail = In Glen More: production, taverns and movement points, unless taking them could cost something.
settings-version = Cairn { $version }
settings-relays = Relays for live tables
settings-relays-label = Your own relays, one a line
settings-relays-refused = This list was not saved: { $cause }.
settings-relays-detail = Left empty, Cairn uses the public relays shown in grey. New tables use this list; a table that you join names its own. No relay is contacted until you start or join one.
