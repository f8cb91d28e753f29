"""What a phone must fetch."""

import re
from dataclasses import replace
from http.client import HTTPConnection

import pytest

from game import limits
from game.content.loading import load_scenario
from game.table.server.running import PAGES, Server
from game.ui.table_pictures import pictures_for
from tests.table.guests import Guest, new_table

BUDGET = 400_000


def most_designs():
    """Every squadron that a battle can have, each with a picture of its own."""
    scenario, sides = load_scenario("armada"), []
    for side in scenario.sides:
        squadrons = [
            replace(each, count=2, at=None, design=replace(each.design, name=f"Design {number}"))
            for number, each in enumerate((side.squadrons * limits.SQUADRONS_A_SIDE)[: limits.SQUADRONS_A_SIDE])
        ]
        sides.append(replace(side, squadrons=tuple(squadrons)))
    return replace(scenario, sides=tuple(sides))


@pytest.mark.parametrize("scenario", [lambda: "two-bridges", most_designs], ids=["a duel", "64 designs"])
def test_every_pages_files_with_a_state_and_all_the_pictures_fit_the_budget(scenario):
    table = new_table(scenario())
    pictures = pictures_for(table.host.scenario, table.host.history.opening)
    files = [path.relative_to(PAGES).as_posix() for path in PAGES.rglob("*.*") if path.suffix != ".txt"]
    server = Server(table, "127.0.0.1", 0, pictures)
    line, newcomer = HTTPConnection("127.0.0.1", server.port), Guest(table)
    weight = len(table.state(newcomer.person))
    shown = [each["picture"] for each in newcomer.state["battle"]["squadrons"]]
    try:
        for name in [*files, *shown]:
            line.request("GET", f"/{table.room.code}/{name}", headers={"Accept-Encoding": "gzip"})
            answer = line.getresponse()
            assert answer.status == 200, name
            weight += len(answer.read()) + len(answer.headers.as_bytes())
    finally:
        line.close()
        server.stop()
    print(f"{len(files)} files, {len(shown)} pictures, {weight:,} bytes")
    assert len(pictures) == len(table.host.board.squadrons)
    assert weight < BUDGET


def test_no_script_writes_markup_and_nothing_comes_from_outside():
    for path in (path for path in PAGES.rglob("*") if path.suffix in (".js", ".css", ".html")):
        text = path.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://", text), path
