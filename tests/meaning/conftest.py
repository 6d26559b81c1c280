import pytest

from generator.looks.reading import built_in_looks
from tests.meaning.decks import LOOK_EMBLEMS


@pytest.fixture(scope="module", params=built_in_looks())
def look(request):
    return request.param


@pytest.fixture(scope="module", params=["color", "low"])
def ink(request):
    return request.param


@pytest.fixture
def vote_icons(look):
    return LOOK_EMBLEMS[look]
