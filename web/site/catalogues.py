"""The translations in web/languages, read and compiled with Babel."""

import sys
import tomllib
from copy import deepcopy
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from web.site.build_inputs import TOP, WEB, BuildError, cached, run
from web.site.cldr import locale_entries

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

FOLDER = WEB / "languages"


def po_files() -> dict[str, Path]:
    """Return each language's file, by the tag that a page gives in `lang`."""
    return {file.stem.replace("_", "-"): file for file in sorted(FOLDER.glob("*.po"))}


def _fetch_babel() -> None:
    """Installing Square Deal brings Babel. In a bare checkout, fetch it with pip."""
    project = TOP / "pyproject.toml"
    if not project.exists():
        return
    wanted = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["dependencies"]
    # An import would take the first one on the path.
    installed = next(iter(distributions(name="babel")), None)
    if installed and f"babel=={installed.version}" in wanted:
        return

    def install(folder: Path) -> None:
        try:
            run(sys.executable, "-m", "pip", "install", "--target", folder, *wanted, cwd=folder)
        except BuildError as error:
            raise BuildError(f"Babel is needed, and pip could not fetch it. {error}") from None

    sys.path.insert(0, str(cached("pip", [project], install)))


def read_catalogue(file: Path) -> "Catalog":
    _fetch_babel()
    from babel.messages.pofile import PoFileError, read_po

    try:
        return read_po(file.read_text(encoding="utf-8-sig").splitlines(), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{file.name} cannot be read: {error}") from None


def compiled(messages: "Catalog") -> bytes:
    """Compile a catalogue, with its locale's data. Missing and fuzzy messages show in English."""
    from babel.messages.mofile import write_mo

    messages = deepcopy(messages)
    if messages.locale:
        for entry, value in locale_entries(messages.locale).items():
            messages.add(entry.english, value, context=entry.context)
    write_mo(mo_file := BytesIO(), messages)
    return mo_file.getvalue()
