import gc

import pytest

from tests.release import unpack

gc.set_threshold(100_000)  # a game makes many small values, and hardly any circles


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    return unpack(tmp_path_factory.mktemp("release"))
