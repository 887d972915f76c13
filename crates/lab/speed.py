"""Times `cairn bench` beside random playouts of Hearts in OpenSpiel's C++, in one run.

Needs `pip install open_spiel`. Both sides run on one core, by CPU time, and take short turns, so
that what else the machine does weighs on both alike.
"""

import json
import statistics
import subprocess
import time

import pyspiel

ROUNDS = 21
GAMES = 5_000
BENCH = "cargo run --quiet --release --package cairn-cli -- bench --json --ms 400"
HEARTS = pyspiel.load_game("hearts")


def hearts_whole_games() -> float:
    """Moves a second, with those of the deal, as `cairn bench` counts its draws."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    states = [HEARTS.new_initial_state() for _ in range(GAMES)]
    start = time.process_time()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.process_time() - start
    return sum(len(state.history()) for state in states) / seconds


def hearts_rollouts() -> float:
    """Moves a second in the rollouts of OpenSpiel's own search, which start after the deal."""
    dealt = HEARTS.new_initial_state()
    while dealt.is_chance_node():
        dealt.apply_action(dealt.legal_actions()[-1])
    played = dealt.clone()
    while not played.is_terminal():
        played.apply_action(played.legal_actions()[0])
    moves = len(played.history()) - len(dealt.history())
    evaluator = pyspiel.RandomRolloutEvaluator(GAMES, 0)
    one_simulation = pyspiel.MCTSBot(HEARTS, evaluator, 1.0, 1, 100, False, 0, False)
    start = time.process_time()
    one_simulation.mcts_search(dealt)
    return GAMES * moves / (time.process_time() - start)


def measure() -> dict[str, float]:
    output = subprocess.run(BENCH.split(), check=True, stdout=subprocess.PIPE).stdout
    ours = json.loads(output)["glen-more"]
    moves = ours["moves_per_second"]
    whole, rollouts = hearts_whole_games(), hearts_rollouts()
    return {
        "Glen More, games a second": ours["games_per_second"],
        "Glen More, turns evaluated a second": ours["turns_per_second"],
        "Glen More, moves a second": moves,
        "Hearts, moves a second in whole games": whole,
        "Hearts, moves a second in rollouts": rollouts,
        "Ratio to whole games": moves / whole,
        "Ratio to rollouts": moves / rollouts,
    }


def main() -> None:
    rounds = [measure() for _ in range(ROUNDS)]
    for name in rounds[0]:
        median = statistics.median(figures[name] for figures in rounds)
        print(f"{name:40}{median:15,.2f}")


if __name__ == "__main__":
    main()
