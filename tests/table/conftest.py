import pytest


@pytest.fixture
def party():
    from tests.table.browser import Party

    with Party() as opened:
        yield opened
