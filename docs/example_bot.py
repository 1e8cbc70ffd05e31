#!/usr/bin/env python3
"""Plays one duel: it spends its mana on creatures, and sends them all at the enemy hero.

Its arguments are the command that gives it a seat:

    example_bot.py cardhall-cli play --bots easy --stdio
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


def worth(action: Json, view: Json) -> int:
    """How much the bot likes a move. A field at its default is left out, hence each `get`."""
    seat = view["viewer"]["seat"]
    own, enemy = view["board"]["sides"][seat], view["board"]["sides"][1 - seat]
    targets = action.get("targets", [])
    match action.get("kind"):
        case "play":
            card = next(card for card in own["hand"] if card["handle"] == action["card"])
            is_creature = "health" in card
            return 10 + card.get("cost", 0) if is_creature else -1
        case "attack":
            return 2 if enemy["hero"][0]["handle"] in targets else 1
        case "mulligan":
            return -len(targets)
        case "use":
            return -1
        case _:  # passing, ending the turn, or answering a choice
            return 0


def main(command: list[str]) -> int:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as game:
        assert game.stdin and game.stdout
        for line in map(json.loads, game.stdout):
            match line["type"]:
                case "event":
                    print(line["text"])
                case "decision":
                    scores = [worth(action, line["view"]) for action in line["actions"]]
                    print(scores.index(max(scores)), file=game.stdin, flush=True)
                case "error":
                    print(line["text"], file=sys.stderr)
                case "result":
                    winners = line["winners"]
                    print("won" if line["seat"] in winners else "lost" if winners else "drew")
    return game.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
