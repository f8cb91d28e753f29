import csv
import io
import json
import re
from html import escape

import pytest

from game.errors import UserError
from game.lessons.reports import wording
from game.lessons.reports.exports import WRITERS, as_data, save_exports
from game.lessons.reports.findings import findings_of
from game.lessons.reports.keeping import read_report, report_source
from game.lessons.reports.markbook import markbook
from game.lessons.reports.names import without_names
from game.lessons.reports.page import report_page
from game.lessons.reports.report import Rolls
from game.storage.spreadsheet import as_csv, as_text
from tests.reports.classes import HOSTILE, SAMPLE, kept, largest, report, sample, vote
from tests.table.browser import chromium

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "\u3000＝1", "＋1", "－1", "＠a", "\u200b=1", '"=1']
VALUES = ["007", "3-4", "1/2", "1e5", "83%", "1,5", "$5", "(5)", "9:30 pm", "Mar 3", "3 févr.", "１２", "TRUE", "#N/A"]


def rows(source, **dialect):
    return list(csv.reader(io.StringIO(source.decode("utf-8-sig"), newline=""), **dialect))


def test_what_a_spreadsheet_would_misread_gets_an_apostrophe_and_nothing_else_does():
    assert [each for each in FORMULAS + VALUES if as_text(each) != "'" + " ".join(each.split())] == []
    plain = ["Maya", "May", "Maria 2", "Student 7", "2 beams", "O'Neill", "Anne-Marie", "船長", "🚀 Sam", "a; b", ""]
    assert list(map(as_text, plain)) == plain


def test_no_cell_is_a_formula_whichever_mark_a_spreadsheet_splits_on():
    source = as_csv([["x", f"a{mark}{each}", -1] for each in FORMULAS for mark in ',;\t\n"'])
    assert source.startswith(b"\xef\xbb\xbf")
    assert {(len(row), row[-1]) for row in rows(source)} == {(3, "-1")}
    for delimiter in ";\t":
        assert not [
            cell for row in rows(source, delimiter=delimiter) for cell in row if re.match(r"\s*[=+@＝＋－＠-]", cell)
        ]


def test_the_markbook_has_a_row_for_each_student_and_leaves_no_answer_empty():
    rolls = Rolls(step=3, what="5 dice", looked_for="two", at_least=2, chance=0.5, values={2: (0, 2, 3)})
    votes = vote(1, "AB ", text="=Why?"), vote(2, "BB "), vote(2, "A", vote=2)
    assert rows(markbook(findings_of(report(*votes, names=["Ann", "007", "Cy"], experiments=(rolls,))))) == [
        [
            *("Name", "Right", "Answered", "Percent right", "Step 1 answer: =Why?", "Step 1 mark (right: A)"),
            *("Step 2 answer: Question 2?", "Step 2 mark (right: A)", "Step 2 last answer", "Step 2 last mark"),
            *("Step 3 rolls of 5 dice", "Step 3 rolls with two"),
        ],
        ["Ann", "1", "2", "50", "A", "1", "B", "0", "A", "1", "", ""],
        ["'007", "0", "2", "0", "B", "0", "B", "0", "B", "0", "3", "2"],
        ["Cy", "0", "0", *[""] * 9],
    ]


def test_the_page_keeps_every_word_as_text():
    attack = '"></style><script>alert(1)</script>'
    question = vote(1, "ABCAB", idea=attack, text=attack, answer=attack, options=(attack,) * 3)
    page = report_page(findings_of(report(question, names=[attack, *HOSTILE], title=attack, rules=attack))).decode()
    assert "<script" not in page
    assert all(escape(each) in page for each in HOSTILE)
    assert page.index("Ideas to revisit") < page.index("Each question") < page.index("Who answered what")


def test_the_largest_page_fits_a_phone_and_its_grid_one_sheet_of_paper():
    page = chromium().new_page(viewport={"width": 320, "height": 568})
    page.set_content(report_page(findings_of(largest(long=False))).decode())
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 946})  # inside the margins: A4's width, and Letter's height
    assert page.evaluate("[...document.querySelectorAll('td, th')].every((e) => e.scrollWidth <= e.clientWidth)")
    assert page.locator(".marks").bounding_box()["height"] <= 946
    page.close()


def test_exports_replace_no_file_and_can_leave_out_the_names():
    paths = [*save_exports(sample()), *save_exports(sample()), *save_exports(sample(), names=False)]
    assert [path.name.removeprefix("five-dice-2026-03-04-0905") for path in paths] == [
        *(".csv", ".html", "-2.csv", "-2.html", "-no-names.csv", "-no-names.html")
    ]
    assert ["Chloé" in path.read_text("utf-8") for path in paths] == [True] * 4 + [False] * 2


def test_a_file_of_version_1_is_read(rangeband):
    data = rangeband("report", SAMPLE, "--json").json
    assert (data["title"], data["right"], data["answered"], len(data["students"])) == ("Five dice", 50, 99, 25)
    assert data["ideas"][0] == {
        "idea": "At least one success",
        "steps": [2],
        "right": 7,
        "answered": 24,
        "missed": True,
    }
    assert [each["right_later"] for each in data["questions"]] == [None, None, 14, 21]
    assert [(each["hits"], each["rolls"]) for each in data["experiments"]] == [(195, 240), (52, 100)]


def _damaged(data):
    yield from (None, -1, 1e300, 99, "\ud800\x1b\n=", [], {})
    for key in range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ():
        without = data.copy()
        del without[key]
        yield without
        for each in _damaged(data[key]):
            changed = data.copy()
            changed[key] = each
            yield changed


def test_a_file_that_is_damaged_at_any_field_is_refused_or_else_can_be_shown(tmp_path, monkeypatch):
    monkeypatch.setattr("game.lessons.reports.page.printable_page", lambda *parts, footer: footer + parts[0])
    rolls = Rolls(step=1, what="5 dice", looked_for="two", at_least=2, chance=0.5, values={1: (2,)})
    whole = json.loads(report_source(report(vote(1, "B"), vote(1, "A", vote=2), names=["Ann"], experiments=(rolls,))))
    path, problems, shown = tmp_path / "r.json", set(), 0
    for data in _damaged(whole):
        path.write_text(json.dumps(data))
        try:
            read = read_report(path).report
        except UserError as error:
            problems.add(str(error).removeprefix(f"{path}: ")[:48])
            continue
        found, shown = findings_of(read), shown + 1
        written = [json.dumps(as_data(findings_of(without_names(read)))).encode(), wording.summary(found).encode()]
        assert b"\x1b" not in b"".join(written + [write(found) for write in WRITERS.values()])
    assert problems == {"this is not a report, or it is damaged.", "this report file was written by a later Rangeban"}
    assert shown > 50


def test_the_command_sums_up_the_latest_and_writes_what_is_asked_for(rangeband, tmp_path):
    assert "There is no report yet" in rangeband("report").err
    kept(sample())
    ran = rangeband("report", "--csv", tmp_path / "a.csv", "--out", tmp_path / "a.html")
    assert "To revisit\n   29%  At least one success (step 2)" in ran.out
    assert "33%    1 of 3  Maya" in ran.out
    assert len(rows((tmp_path / "a.csv").read_bytes())) == 26
    assert "Maya" in (tmp_path / "a.html").read_text("utf-8")
    assert "Maya" not in rangeband("report", "--no-names").out + rangeband("report", "--no-names", "--json").out


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--csv mine.json", "would replace"),
        ("--csv other.json", "is another report"),
        ("--csv a.csv --out a.pdf", "must end in .html"),
        ("--csv a.html --out a.html", "same file"),
        ("--csv a.csv --out nowhere/a.html", "cannot be written"),
    ],
)
def test_the_command_refuses_a_bad_output_and_writes_nothing(rangeband, write, tmp_path, monkeypatch, flags, problem):
    monkeypatch.chdir(tmp_path)
    files = {write(SAMPLE.read_bytes(), name): SAMPLE.read_bytes() for name in ("mine.json", "other.json")}
    ran = rangeband("report", "mine.json", *flags.split())
    assert (ran.code, ran.out, problem in ran.err) == (2, "", True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
