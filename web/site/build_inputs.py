"""Where the build's inputs are: this project's files, and pinned packages from npm."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

WEB = Path(__file__).resolve().parents[1]
GAME = WEB.parent / "game"
# A wheel carries the checkout's top-level files in web/top.
TOP = WEB / "top" if (WEB / "top").is_dir() else WEB.parent
KEPT = 8  # The cache keeps this many of each kind of thing.


class BuildError(Exception):
    """Something the user can put right, said in one line."""


def fingerprint(files: Iterable[Path]) -> str:
    """Return a digest that is the same for a checkout and for an installed copy."""
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.name.encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:16]


def cached(kind: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """Return the folder made from these inputs, making it if need be. It appears whole."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "square-deal", kind)
    folder = cache / fingerprint(inputs)
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache.parent) as scratch:
            (fresh := Path(scratch, kind)).mkdir()
            make(fresh)
            try:
                fresh.rename(folder)
            except OSError:
                if not folder.is_dir():  # If it is there, another build made it first.
                    raise
        for old in sorted(cache.iterdir(), key=lambda made: made.stat().st_mtime)[:-KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    folder.touch()
    return folder


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    path = shutil.which(program)
    if path is None:
        raise BuildError(f"{program} was not found. Install Node.js 20 or later, which brings it.")
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.strip()[-2000:]}")


def node_modules(*, for_tests: bool = False) -> Path:
    manifests = [TOP / "package.json", TOP / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        dev = "--include=dev" if for_tests else "--omit=dev"
        run("npm", "ci", dev, "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    return cached("npm-tests" if for_tests else "npm", manifests, install) / "node_modules"
