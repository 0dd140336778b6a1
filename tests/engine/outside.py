"""OpenSpiel, which must be there wherever it has a wheel."""

from importlib import import_module

import pytest
from packaging.requirements import Requirement

from tests.__main__ import ROOT


def open_spiel():
    lines = (ROOT / "requirements-dev.txt").read_text().splitlines()
    [wanted] = (Requirement(line) for line in lines if line.startswith("open_spiel"))
    if not wanted.marker.evaluate():
        pytest.skip("OpenSpiel has no build for this machine", allow_module_level=True)
    return import_module("pyspiel")
