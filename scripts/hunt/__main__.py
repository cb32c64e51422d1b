"""python -m scripts.hunt GAME tricks|tells. It exits with 1 if it finds something to mend."""

import argparse
import json
from importlib import import_module

from scripts.hunt.games import played
from scripts.hunt.quarry import Quarry, Setting
from scripts.hunt.tells import tells
from scripts.hunt.tricks import Trials

MOST_GAIN = 0.05
MOST_SURE = 0.9
FEWEST_SIGHTINGS = 100
SECOND_TRIAL = 4  # Times as many games as the first.


def hunt_tricks(quarry: Quarry, setting: Setting, seeds: range, only: str, finalists: int) -> bool:
    """The best of many short trials was partly lucky, so the leaders play again on new deals."""
    trials, gains = Trials(setting), []
    for trick in quarry.tricks:
        if only in f"{trick.side}: {trick.name}":
            gains.append(trials.gain(trick, seeds))
            print(gains[-1], flush=True)
    gains.sort(key=lambda gain: -gain.gain)
    if finalists:
        print("\nThe leaders, on new deals:")
        fresh = range(seeds.stop, seeds.stop + SECOND_TRIAL * len(seeds))
        gains = [trials.gain(gain.trick, fresh) for gain in gains[:finalists]]
        print(*gains, sep="\n")
    return any(gain.gain > MOST_GAIN for gain in gains)


def hunt_tells(quarry: Quarry, setting: Setting, seeds: range) -> bool:
    found = tells(quarry, (played(setting, seed) for seed in seeds), FEWEST_SIGHTINGS)
    print(f"The surest of {len(found)} signs seen {FEWEST_SIGHTINGS} times or more:")
    print(*found[:20], sep="\n")
    return any(tell.share > MOST_SURE for tell in found)


def main() -> bool:
    parser = argparse.ArgumentParser(prog="python -m scripts.hunt")
    parser.add_argument("game")
    parser.add_argument("prey", choices=["tricks", "tells"])
    parser.add_argument("--players", type=int, default=7)
    parser.add_argument("--preset")
    parser.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument(
        "--games", type=int, default=200, help="for each trick, or in all for tells"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--only", default="", help="the tricks whose 'side: name' has this text")
    parser.add_argument("--finalists", type=int, default=3, help="tricks to try a second time")
    args = parser.parse_args()
    quarry = import_module(f"scripts.hunt.{args.game.replace('-', '_')}").QUARRY
    setting = Setting(args.game, args.players, args.preset, args.options)
    seeds = range(args.seed, args.seed + args.games)
    if args.prey == "tells":
        return hunt_tells(quarry, setting, seeds)
    return hunt_tricks(quarry, setting, seeds, args.only, args.finalists)


if __name__ == "__main__":
    raise SystemExit(main())
