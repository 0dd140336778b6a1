"""The licence and the credits that go out with the site."""

import json
from pathlib import Path

from web.site.build_inputs import TOP

PREAMBLE = """\
Pyodide {pyodide} is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its
source is at https://github.com/pyodide/pyodide. Its own Python files are compiled to bytecode
here, and otherwise unchanged. It holds CPython and the libraries that are named below, each with
its licence (https://docs.python.org/3/license.html lists the smaller parts of CPython). It also
holds SQLite and liblzma, which are in the public domain.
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
# What is compiled into Pyodide's interpreter or our catalogues, by the SPDX name of its licence.
OTHER_LICENCES = {
    "MPL-2.0": ["Pyodide, copyright the Pyodide contributors"],
    "Python-2.0.1": [
        "CPython, copyright (c) 2001 Python Software Foundation; 2000 BeOpen.com; 1995-2001",
        "Corporation for National Research Initiatives; 1991-1995 Stichting Mathematisch Centrum",
    ],
    "MIT": [
        "Emscripten, copyright (c) 2010-2014 Emscripten authors",
        "musl, copyright (c) 2005-2020 Rich Felker, et al.",
        "Expat, copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper,",
        "and 2001-2025 Expat maintainers",
        "libffi, copyright (c) 1996-2025 Anthony Green, Red Hat, Inc and others",
        "HACL*, copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation,",
        "and 2022-2023 HACL* Contributors",
    ],
    "BSD-3-Clause": [
        "Zstandard (zstd), copyright (c) Meta Platforms, Inc. and affiliates",
        "The Mersenne Twister, copyright (c) 1997-2002 Makoto Matsumoto and Takuji Nishimura",
    ],
    "BSD-2-Clause": ["libmpdec, copyright (c) 2008-2020 Stefan Krah"],
    "Unicode-3.0": ["Month names and number formats from CLDR, copyright (c) Unicode, Inc."],
    "Zlib": ["zlib, copyright (c) 1995-2024 Jean-loup Gailly and Mark Adler"],
    "bzip2-1.0.6": ["libbzip2, copyright (c) 1996-2010 Julian Seward"],
}


def notices(modules: Path) -> str:
    versions = json.loads((TOP / "package.json").read_text())["dependencies"]
    parts = [
        "Square Deal\n\n" + (TOP / "LICENSE").read_text(),
        PREAMBLE.format(pyodide=versions["pyodide"], pyscript=versions["@pyscript/core"]),
    ]
    for licence, holders in OTHER_LICENCES.items():
        entry = json.loads((modules / f"spdx-license-list/licenses/{licence}.json").read_bytes())
        parts.append("\n".join([*holders, "", entry["licenseText"]]))
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_text(encoding="utf-8"))
        texts = (file.read_text(encoding="utf-8") for file in manifest.parent.glob("LICEN[SC]E*"))
        heading = f"{package['name']} {package['version']} ({package.get('license', 'see below')})"
        parts.append("\n\n".join([heading, *texts]))
    return f"\n{'-' * 79}\n\n".join(parts)
