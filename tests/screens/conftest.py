import pytest

from tests.screens.rig import Visitor


@pytest.fixture
def visitor():
    """On the shelf of an empty device."""
    return Visitor()
