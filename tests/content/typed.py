"""The sample files, changed as a person might change them."""

from pathlib import Path

import pytest

from game.catalogue.files import check_file
from game.content.faults import ContentError, dotted

SAMPLES = Path(__file__).parent / "samples"
CONVOY = (SAMPLES / "convoy.yaml").read_text(encoding="utf-8")


def fault_in(path):
    """The one fault that a file has, which must be placed in that file: its line's text, its field and its problem."""
    with pytest.raises(ContentError) as raised:
        check_file(path)
    (fault,) = raised.value.faults
    assert fault.file == str(path)
    return path.read_text(encoding="utf-8").splitlines()[fault.line - 1], f"{dotted(fault.field)}: {fault.problem}"


def duel(first, top=""):
    return f"{top}\nsides:\n  - squadrons:\n      - ship: {first}\n  - squadrons:\n      - ship: lancer\n"
