"""Run by prepare.mjs inside Pyodide: compile the app, and as much of the library as it needs.

Compiling the standard library at every start is over half of a stock PyScript page's time.
"""

import ast
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Reached only at run time, from inside functions of the library.
UTF = ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")
LAZY = (*(f"encodings.utf_{name}" for name in UTF), "encodings.cp437", "encodings.ascii", "struct")
# These are kept whole, since they read their own docstrings and signatures.
PYODIDE = ("pyodide/", "_pyodide/")
# Pyodide's event loop and PyScript need asyncio's tasks, but none of its networks and processes.
ASYNCIO = ("coroutines", "events", "exceptions", "futures", "locks", "runners", "tasks", "timeouts")
LEFT_OUT = re.compile(
    r"(_?ssl|selectors|locale|bz2|lzma|compression|pyodide/(console|http|_nodesock_transport)|asyncio/"
    r"(base_events|(base_)?subprocess|(selector|unix)_events|sslproto|staggered|streams|trsock"
    r"|transports|protocols|threads|taskgroups|log|graph))[./]"
)
# All that is read of these, by modules that import them and never call them here.
STAND_INS = {
    "asyncio/__init__.py": "\n".join(f"from .{name} import *" for name in ASYNCIO)
    + "\nfrom .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy",
    "fractions.py": "class Fraction: pass",
    "html/entities.py": "html5 = {}",
    "logging/__init__.py": "DEBUG = 10\ndef getLogger(name): pass",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
}
SITE = """
import gc, sys
# Starting makes next to no garbage. The app turns collection on once it is up.
gc.disable()
# PyScript writes its own package into the home folder at every start. With that folder hidden
# from imports, the compiled copy in the library is found instead.
sys.path_importer_cache["/home/pyodide"] = None
"""
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # There is no source to check a .pyc against.


def imports_in(sources: Iterable[str]) -> Iterator[str]:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module


def without_annotations(source: str) -> ast.Module:
    """Each is code to load, and a class works them all out. Only a field's presence matters."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            node.annotation = ast.copy_location(ast.Constant(None), node.annotation)
    return tree


def without_columns(tree: ast.Module) -> ast.Module:
    """With no source to underline, a traceback needs only lines. Columns compress badly."""
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.expr | ast.arg | ast.keyword | ast.ExceptHandler):
            node.end_lineno, node.col_offset, node.end_col_offset = node.lineno, -1, -1
    return tree


def place_in_zip(name: str) -> tuple[str, str]:
    """Like files compress best side by side, so each game's layout lies next to the others'."""
    return (Path(name).name if name.startswith("game/games/") else "", name)


def write_zip(path: str, sources: Mapping[str, str]) -> None:
    """Python files go in as bytecode, and data files as they are."""
    # Nothing is deflated, since the server compresses better and nothing need be inflated at start.
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items(), key=lambda item: place_in_zip(item[0])):
            # An entry made from a bare name has no date, so that builds are alike.
            if name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(name + "c"), pyc_of(name, source))
            else:
                archive.writestr(zipfile.ZipInfo(name), source)


def pyc_of(name: str, source: str) -> bytes:
    level = 0 if name.startswith(PYODIDE) else 2
    tree = ast.parse(source) if name.startswith(PYODIDE) else without_annotations(source)
    code = compile(without_columns(tree), name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def main() -> None:
    project = Path("/project")
    files = [project / "web/__init__.py"]
    files += [
        file for part in ("game", "web/ui", "web/store") for file in (project / part).rglob("*.py")
    ]
    app = {str(file.relative_to(project)): file.read_text() for file in files}
    data = {
        str(file.relative_to(project)): file.read_text() for file in project.glob("game/**/*.json")
    }
    pyscript = json.loads(Path("/out/pyscript.json").read_text())

    for name in {*imports_in([*app.values(), *pyscript.values()]), *LAZY}:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with suppress(ImportError):
                import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    # A module that is frozen into the interpreter has no file for its origin.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    loaded = {spec.origin for spec in specs if spec}
    with zipfile.ZipFile(library) as stock:
        needed = {
            name: stock.read(name).decode()
            for name in stock.namelist()
            if name.endswith(".py") and (f"{library}/{name}" in loaded or name.startswith(PYODIDE))
        }
    needed = {
        name: source for name, source in needed.items() if not LEFT_OUT.match(name)
    } | STAND_INS
    needed |= {f"pyscript/{name}": source for name, source in pyscript.items()}
    write_zip("/out/python_stdlib.zip", {**needed, "sitecustomize.py": SITE})
    write_zip("/out/app.zip", app | data)


if __name__ == "__main__":
    main()
