"""Put the static site together."""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Template

from web.site import card_faces, loader_messages, tokens
from web.site.app_icon import app_icon
from web.site.build_inputs import GAME, TOP, WEB, BuildError, cached, node_modules, run
from web.site.card_backs import backs_css
from web.site.catalogues import po_files
from web.site.fonts import fonts, plain_zeros_css
from web.site.icons import icons_css
from web.site.language_files import LanguageFiles, all_language_files
from web.site.licence_notices import notices
from web.site.month_pictures import month_pictures
from web.site.prerendered_pages import prerendered_pages
from web.site.serve import COMPRESSIBLE, TYPES
from web.site.sound_samples import sound_files
from web.ui.markup import to_html

STATIC = WEB / "static"
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript's editors, terminal and source maps stay behind.
PYSCRIPT = ("core.js", "core-*.js", "error-*.js", "toml-V*.js")
APP, LIBRARY = f"app.zip{COMPRESSIBLE}", f"pyodide/python_stdlib.zip{COMPRESSIBLE}"
DOWNLOADS = ("pyodide/pyodide.asm.wasm", LIBRARY, APP, "pyscript.toml")


def built_site() -> Path:
    """Return the site for the sources as they stand, and build it if that is yet to be done."""
    top = [TOP / name for name in ("index.html", "pyscript.toml", "package-lock.json", "LICENSE")]
    static = sorted(file for file in STATIC.rglob("*") if file.is_file())
    return cached("site", [*top, *static, *_code(), *po_files().values()], _build)


def build_into(folder: Path) -> None:
    is_earlier_build = all((folder / name).exists() for name in ("pyscript.toml", "notices.txt"))
    if folder.is_file() or (folder.exists() and any(folder.iterdir()) and not is_earlier_build):
        raise BuildError(f"{folder} holds something else. Name a new or empty folder.")
    shutil.copytree(built_site(), folder, dirs_exist_ok=True)


def _code() -> list[Path]:
    data = GAME.rglob("*.json")
    return sorted([*GAME.rglob("*.py"), *data, *WEB.rglob("*.py"), WEB / "site/prepare.mjs"])


def _build(folder: Path) -> None:
    languages = list(all_language_files())
    files = dict(_files(languages))
    files["interpreter.js"] = _interpreter(files)
    files["index.html"] = first_page(languages, _loader(files)).encode()
    files["worker.js"] = worker_for(files)
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)


def _loader(files: Mapping[str, bytes]) -> str:
    parts = "\n".join(map(_static, sorted(STATIC.glob("loader/*.js"))))
    return _filled_in(
        f'"use strict";\n(() => {{\n{parts}}})();\n',
        downloads={path: len(files[path]) for path in DOWNLOADS},
        modules=[path for path in files if path.endswith("js") and path != "snapshot.js"],
        courts=[path for path in files if path.startswith("courts/")],
    ).decode()


def _interpreter(files: Mapping[str, bytes]) -> bytes:
    pyodide = node_modules() / "pyodide"
    return _filled_in(
        _static("interpreter.js"),
        version=json.loads((pyodide / "package.json").read_bytes())["version"],
        lock=json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        snapshot=hashlib.sha256(b"".join(files[path] for path in DOWNLOADS)).hexdigest()[:12],
    )


def worker_for(files: Mapping[str, bytes]) -> bytes:
    """Return the service worker that keeps exactly these files."""
    digests = {path: _digest(content) for path, content in sorted(files.items())}
    version = hashlib.sha256(repr(digests).encode() + (STATIC / "worker.js").read_bytes())
    del digests["index.html"]
    page = files["index.html"].decode()
    return _filled_in(
        _static("worker.js"),
        version=version.hexdigest()[:12],
        page=page,
        files=digests,
        types=TYPES,
    )


def first_page(languages: Sequence[LanguageFiles], loader: str) -> str:
    english = {
        **loader_messages.IN_PAGE,
        "name": loader_messages.NAME,
        "about": loader_messages.ABOUT,
    }
    facts = {language.tag: language.facts for language in languages}
    script = _filled_in(_static("language.js"), languages=facts).decode()
    return Template((TOP / "index.html").read_text(encoding="utf-8")).substitute(
        {name: to_html(text.render()) for name, text in english.items()},
        shelf=prerendered_pages()[""],
        theme_colour=tokens.colour("rail"),
        no_script="".join(language.no_script for language in languages),
        language=script,
        loader=loader,
    )


def _files(languages: Sequence[LanguageFiles]) -> Iterator[tuple[str, bytes]]:
    modules = node_modules()

    def prepare(folder: Path) -> None:
        run("node", WEB / "site/prepare.mjs", modules, WEB.parent, folder, cwd=folder)

    prepared = cached("python", [TOP / "package-lock.json", *_code()], prepare)
    for language in languages:
        yield from language.files.items()
    yield "pyscript.toml", (TOP / "pyscript.toml").read_bytes()
    manifest = Template(_static("manifest.webmanifest"))
    colours = {name: tokens.colour(name) for name in ("rail", "paper")}
    yield "manifest.webmanifest", manifest.substitute(colours).encode()
    yield "notices.txt", notices(modules).encode("utf-8-sig")
    yield APP, (prepared / "app.zip").read_bytes()

    sheets = map(_static, sorted(STATIC.glob("css/*.css")))
    rules = [*sheets, *icons_css(modules), *backs_css(), *card_faces.faces_css()]
    for path, content, rule in (*fonts(modules), *month_pictures(modules)):
        rules.append(rule)
        yield path, content
    yield "style.css", "\n".join([*rules, *plain_zeros_css()]).encode()
    yield from sound_files()
    for card, component in json.loads((prepared / "courts.json").read_text()).items():
        yield f"courts/{card}.svg", card_faces.court_svg(component).encode()
    for size in (192, 512):
        yield f"icon-{size}.png", app_icon(size)

    for name in PYODIDE:
        yield f"pyodide/{name}".replace(".mjs", ".js"), (modules / "pyodide" / name).read_bytes()
    yield LIBRARY, (prepared / "python_stdlib.zip").read_bytes()
    yield "snapshot.js", (STATIC / "snapshot.js").read_bytes()
    for pattern in PYSCRIPT:
        for file in (modules / "@pyscript/core/dist").glob(pattern):
            yield f"pyscript/{file.name}", file.read_bytes()


def _static(file: str | Path) -> str:
    return (STATIC / file).read_text(encoding="utf-8")


def _filled_in(source: str, **facts: object) -> bytes:
    filled = json.dumps(facts).replace("<", "\\u003c")  # A "<" could end a script in a page.
    return re.sub("const BUILD = .*", lambda _: f"const BUILD = {filled};", source).encode()


def _digest(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
