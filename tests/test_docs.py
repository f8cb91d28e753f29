import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
EXAMPLES = [example for text in PAGES.values() for example in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.splitlines()[0])
def test_every_example_file_is_sound(example, write, rangeband):
    assert rangeband("check", write(example), "--json").json[0]["faults"] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / name) if name else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target.resolve()], re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
