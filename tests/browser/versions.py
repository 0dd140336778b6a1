"""Copies of the built site, each changed a little."""

import shutil

from web.site.build import worker_for

# An iPad calls itself a Mac. Its workers do too, but they have no maxTouchPoints.
MAC = b"Object.defineProperty(Object.getPrototypeOf(navigator), 'platform', { value: 'MacIntel' });"
TOUCH = b"Object.defineProperty(Navigator.prototype, 'maxTouchPoints', { value: 5 });"


def files_in(folder):
    files = (file for file in folder.rglob("*.*") if file.name != "worker.js")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def changed_copy(site, folder, *changes):
    shutil.copytree(site, folder)
    for name, old, new in changes:
        (folder / name).write_bytes((site / name).read_bytes().replace(old, new, 1))
    (folder / "worker.js").write_bytes(worker_for(files_in(folder)))
    return folder


def next_version(site, folder):
    changes = ("index.html", b"<body>", b'<body class="next">'), ("style.css", b"", b" ")
    return changed_copy(site, folder, *changes)


def as_an_ipad(site, folder):
    """In the files themselves, since no driver can change what a worker is told."""
    in_page = "index.html", b"<title>", b"<script>" + MAC + TOUCH + b"</script><title>"
    return changed_copy(site, folder, in_page, ("snapshot.js", b"", MAC))
