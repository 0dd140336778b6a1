"""Build Square Deal if need be, and serve it."""

import argparse
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

# Before the imports below, which an older Python cannot read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Square Deal needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

from web.site.build import build_into
from web.site.build_inputs import BuildError
from web.site.serve import StaticFileServer


def main() -> None:
    parser = argparse.ArgumentParser(prog="square-deal", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument(
        "--port", type=int, default=8000, help="default: 8000; 0 takes any free one"
    )
    commands = parser.add_subparsers(dest="command")
    build = commands.add_parser("build", help="only build, into a folder for any static host")
    build.add_argument("folder", type=Path, metavar="DIR")
    args = parser.parse_args()
    try:
        if args.command == "build":
            build_into(args.folder)
            print(f"Built in {args.folder}")
        else:
            serve(args.host, args.port)
    except (BuildError, OSError) as error:
        sys.exit(str(error))


def serve(host: str, port: int) -> None:
    # The port is taken first, so that nobody waits for a build to hear that it is busy.
    with StaticFileServer(host, port) as server, tempfile.TemporaryDirectory() as folder:
        build_into(Path(folder))
        print(f"Square Deal is at {server.address} (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve(Path(folder))


if __name__ == "__main__":
    main()
