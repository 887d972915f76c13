#!/usr/bin/env python3
"""A bot for both games, which plays by a few rules of thumb. docs/bots.md has the protocol.

cairn arena --game moai --seats exec:crates/cli/examples/bot.py,random --games 20
"""

import json
import sys
from typing import Any

View = dict[str, Any]


def glen_more_liking(move: str, view: View, seat: int) -> float:
    """Jumps far to keep its land small, likes costly tiles, and sells what it does not use."""
    verb, *words = move.split()
    if verb == "take":
        return 5 + view["chain"].index({"tile": words[0]}) + 2 * len(words)
    if verb == "promote":
        territory = view["seats"][seat - 1]["territory"]
        return 1 if sum(tile["members"] for tile in territory) > 1 else -1
    return {"gain": 4, "use": 3, "discard": 2, "sell": 1, "end": 0}.get(verb, -1)


def moai_liking(move: str, view: View, seat: int) -> float:
    """Feeds the clan, sends one worker to a wood, and carves with the rest."""
    verb, *words = move.split()
    if verb != "place":
        return {"carve": 2, "birth": 1, "swap": -1}.get(verb, 0) - ("field" in move)
    strength, space = int(words[0]), words[1]
    board, reserve = view["seats"][seat - 1]["board"], view["own"]["reserve"]
    placed = sum(
        len(group["face_up"]) + group["face_down"]["count"] for group in board.values()
    )
    food = sum(board["field"]["face_up"]) if "field" in board else 0
    if space == "field":
        return 30 + strength if food < placed + len(reserve) else 0
    if space in view["wood"] and not any(wood in board for wood in view["wood"]):
        return 20 + strength
    return 10 + (space in board) if space.startswith("volcano") else 1


def choose(question: dict[str, Any]) -> str:
    liking = moai_liking if question["game"] == "moai" else glen_more_liking
    return max(
        question["moves"],
        key=lambda move: liking(move, question["view"], question["seat"]),
    )


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
