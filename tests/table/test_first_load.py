"""What a phone must fetch."""

import re
from dataclasses import replace
from http.client import HTTPConnection

import pytest

from game import limits
from game.content.loading import load_scenario
from game.table.classroom.hosting import CLASS_PAGE
from game.table.server.files import CODE_PAGE
from game.table.server.running import PAGES, Server
from game.table.server.served import CONSOLE
from game.ui.table_pictures import lesson_pictures, pictures_for
from tests.classroom.pupils import Pupil, new_classroom
from tests.table.guests import Guest, new_table

BUDGET, CLASS_BUDGET = 400_000, 250_000
LINK = re.compile(r"""(?:href="|src="|url\(|from "|import\("|import ")([\w./-]+\.\w+)""")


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


def files_of(page):
    """With all that it links to or imports, however indirectly."""
    found = [PAGES / page]
    for path in (path for path in found if path.suffix in (".html", ".css", ".js")):
        for link in LINK.findall(path.read_text(encoding="utf-8")):
            linked = (PAGES / link[1:] if link.startswith("/") else path.parent / link).resolve()
            if linked not in found:
                found.append(linked)
    return [path.relative_to(PAGES).as_posix() for path in found]


def weight_of(served, page, pictures, shown):
    server = Server(served, "127.0.0.1", 0, pictures, page=page)
    line, weight = HTTPConnection("127.0.0.1", server.port), 0
    try:
        for name in [*{*files_of(CODE_PAGE), *files_of(page)}, *shown]:
            line.request("GET", f"/{served.code}/{name}", headers={"Accept-Encoding": "gzip"})
            answer = line.getresponse()
            assert answer.status == 200, name
            weight += len(answer.read()) + len(answer.headers.as_bytes())
    finally:
        line.close()
        server.stop()
    print(f"{page}, {len(shown)} pictures, {weight:,} bytes")
    return weight


@pytest.mark.parametrize("scenario", [lambda: "two-bridges", most_designs], ids=["a duel", "64 designs"])
def test_every_pages_files_with_a_state_and_all_the_pictures_fit_the_budget(scenario):
    table = new_table(scenario())
    pictures, newcomer = pictures_for(table.host.scenario, table.host.history.opening), Guest(table)
    shown = [each["picture"] for each in newcomer.state["battle"]["squadrons"]]
    assert len(pictures) == len(table.host.board.squadrons)
    assert weight_of(table, CONSOLE, pictures, shown) + len(table.state(newcomer.person)) < BUDGET


def test_a_students_phone_fetches_less_for_there_are_sixty_of_them():
    classroom = new_classroom()
    pictures, pupil = lesson_pictures(classroom.session.lesson), Pupil(classroom)
    shown = [each["picture"] for each in pupil.state["scene"]["ships"]]
    assert weight_of(classroom, CLASS_PAGE, pictures, shown) + len(classroom.state(pupil.person)) < CLASS_BUDGET


def test_every_script_and_style_sheet_belongs_to_a_page():
    reached = {name for page in (CODE_PAGE, CONSOLE, CLASS_PAGE) for name in files_of(page)}
    there = {path.relative_to(PAGES).as_posix() for path in PAGES.rglob("*") if path.suffix in (".js", ".css")}
    assert there <= reached


def test_no_script_writes_markup_and_nothing_comes_from_outside():
    for path in (path for path in PAGES.rglob("*") if path.suffix in (".js", ".css", ".html")):
        text = path.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://", text), path
