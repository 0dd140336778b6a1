"""Programs that `--all-engines` needs. A test fails without them, and never skips."""

import shutil


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on PATH; see docs/testing.md"
    return path
