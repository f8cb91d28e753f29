import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
EXAMPLES = [example for text in PAGES.values() for example in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.splitlines()[0])
def test_every_example_file_is_sound(example, write, rangeband):
    assert rangeband("check", write(example), "--json").json[0]["faults"] == []


def test_the_turn_that_the_manual_walks_through_is_the_one_that_the_game_plays(write, rangeband):
    page = PAGES[ROOT / "docs/one-turn.md"]
    (scenario,), (seed,) = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL), re.findall(r"--seed (\d+)", page)
    report = rangeband("run", write(scenario), "--seed", seed).out
    first_turn = report[report.index("Turn 1\n") : report.index("Turn 2\n")].splitlines()[1:]
    quoted = "".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL)).splitlines()
    assert [line.strip() for line in quoted] == [line.strip() for line in first_turn if line]
    assert "Captain (Talon) attacks with 10 dice (4 + 4 bonus + 2 range)" in report
    assert "Tactical (Talon) is not able, so the Attack is lost" in report


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / name) if name else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target.resolve()], re.MULTILINE)
            assert anchor in [re.sub("[',]", "", heading.lower()).replace(" ", "-") for heading in headings]
