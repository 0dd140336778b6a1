"""Reading the tables of numbers that programs in tools/ write as JSON."""

import json
import pkgutil
from functools import cache
from typing import Any


@cache
def read_data(package: str, file_name: str) -> Any:
    """Read a file that lies in a package, whether that is a folder or part of a zip archive."""
    return json.loads(pkgutil.get_data(package, file_name) or b"")
