"""The licence and the credits that go out with the site."""

import json
from pathlib import Path

from web.site.packages import TOP

PREAMBLE = """\
Pyodide {pyodide} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its
source is at https://github.com/pyodide/pyodide. Its own Python files are compiled to bytecode
here, and otherwise unchanged. It is built with Emscripten (MIT licence) and holds CPython,
copyright Python Software Foundation, under the PSF License
(https://docs.python.org/3/license.html, which also lists the software that CPython includes).
CPython's standard library is shipped as bytecode, without the modules that the app does not use;
asyncio is cut down, and html.entities, logging, socket and subprocess are replaced by stand-ins.

PyScript {pyscript} (https://pyscript.net) is under the Apache License 2.0, given below with the
licences of the packages bundled into it.

The figures on the court cards were drawn by Adrian Kennard and given to the public domain (CC0).
They come from the package @letele/playing-cards by Letele Motebang, and are recoloured here.

The faces, animals and other coloured pictures are Fluent Emoji, copyright Microsoft Corporation
(https://github.com/microsoft/fluentui-emoji), under the MIT licence, whose terms are those given
above. The line icons are Lucide's, and the typefaces are Atkinson Hyperlegible Next and Fraunces;
their licences follow.
"""


def notices(modules: Path) -> str:
    versions = json.loads((TOP / "package.json").read_text())["dependencies"]
    parts = [
        "Square Deal\n\n" + (TOP / "LICENSE").read_text(),
        PREAMBLE.format(pyodide=versions["pyodide"], pyscript=versions["@pyscript/core"]),
    ]
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_text(encoding="utf-8"))
        texts = (file.read_text(encoding="utf-8") for file in manifest.parent.glob("LICEN[SC]E*"))
        heading = f"{package['name']} {package['version']} ({package.get('license', 'see below')})"
        parts.append("\n\n".join([heading, *texts]))
    return f"\n{'-' * 79}\n\n".join(parts)
