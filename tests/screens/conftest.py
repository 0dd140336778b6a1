import pytest

from game.words.language import Language
from tests.screens.pseudo import pseudo_language
from tests.screens.rig import Visitor


@pytest.fixture(autouse=True)
def _in_the_pseudo_language(monkeypatch):
    monkeypatch.setattr(Language, "current", pseudo_language())


@pytest.fixture
def visitor(_in_the_pseudo_language):
    """On the shelf of an empty device."""
    return Visitor()
