"""The files that are made from the games: the flat table, the results and their page."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from msgspec import json

from turncoat.offline.tournament.folder import Folder, Stopped
from turncoat.offline.tournament.plan import Plan
from turncoat.offline.tournament.ratings import FEWEST_DEALS
from turncoat.offline.tournament.results import AVERAGE, Results, results_of
from turncoat.offline.tournament.seats import rows_of, write_table


def publish(plan: Plan, folder: Folder) -> Results:
    by_number = {
        played.notes.number: rows_of(played, place)
        for place, played in enumerate(folder.played(), 1)
    }
    if not by_number:
        raise Stopped(f"no game in {folder.path} has ended yet, so there is nothing to report")
    games = [by_number[number] for number in sorted(by_number)]
    results = results_of(plan.stored(), games)
    write_table(folder.path / "seats.csv", games)
    (folder.path / "results.json").write_bytes(json.format(json.encode(results)) + b"\n")
    (folder.path / "report.html").write_text(page(results), "utf-8")
    return results


def page(results: Results) -> str:
    """It needs no other file, no script and no network."""
    source = (files("turncoat.offline.tournament") / "report.html").read_text("utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(source).render(
        results=results,
        agents=results.agents,
        roles=sorted({role for agent in results.agents.values() for role in agent.roles}),
        average=AVERAGE,
        fewest_deals=FEWEST_DEALS,
    )
