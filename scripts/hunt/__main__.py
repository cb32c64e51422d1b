"""python -m scripts.hunt GAME tricks|tells. It exits with 1 if it finds something to mend."""

import argparse
import json
from importlib import import_module

from scripts.hunt.games import played
from scripts.hunt.quarry import Quarry, Setting, Trick
from scripts.hunt.tells import tells
from scripts.hunt.tricks import Gain, Trials

MOST_GAIN = 0.05
MOST_SURE = 0.9
FEWEST_SIGHTINGS = 100
# After the first trial: how many tricks go on for each finalist, and how much longer they play.
LATER_TRIALS = ((4, 4), (1, 16))


def hunt_tricks(quarry: Quarry, setting: Setting, seeds: range, only: str, finalists: int) -> bool:
    """The best of many short trials was partly lucky, so the leaders play again on new deals."""
    trials, games = Trials(setting), len(seeds)
    chosen = [trick for trick in quarry.tricks if only in f"{trick.side}: {trick.name}"]
    gains = ranked(trials, chosen, seeds)
    for field, length in LATER_TRIALS if finalists else ():
        print("\nThe leaders, on new deals:")
        seeds = range(seeds.stop, seeds.stop + length * games)
        gains = ranked(trials, [gain.trick for gain in gains[: field * finalists]], seeds)
    return any(gain.gain > MOST_GAIN for gain in gains)


def ranked(trials: Trials, tricks: list[Trick], seeds: range) -> list[Gain]:
    gains = []
    for trick in tricks:
        gains.append(trials.gain(trick, seeds))
        print(gains[-1], flush=True)
    return sorted(gains, key=lambda gain: -gain.gain)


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
        "--games", type=int, default=200, help="in each trick's first trial, or in all for tells"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--only", default="", help="the tricks whose 'side: name' has this text")
    parser.add_argument("--finalists", type=int, default=3, help="tricks in the last trial")
    args = parser.parse_args()
    quarry = import_module(f"scripts.hunt.{args.game.replace('-', '_')}").QUARRY
    setting = Setting(args.game, args.players, args.preset, args.options)
    seeds = range(args.seed, args.seed + args.games)
    if args.prey == "tells":
        return hunt_tells(quarry, setting, seeds)
    return hunt_tricks(quarry, setting, seeds, args.only, args.finalists)


if __name__ == "__main__":
    raise SystemExit(main())
