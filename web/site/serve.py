"""Serve a folder, as any static host would."""

import errno
import os
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from web.site.build_inputs import BuildError

# Some systems' own tables get these wrong, and browsers refuse modules and wasm on that.
TYPES = {
    ".woff2": "font/woff2",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".css": "text/css",
    ".webmanifest": "application/manifest+json",
}
# Hosts compress a file by its type, and leave alone a zip or a type that they do not know. Our
# archives and catalogues are stored uncompressed, to be quick to open, so their names end in this.
COMPRESSIBLE = ".wasm"


class StaticFileHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix) or super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class StaticFileServer(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let a port that is in use be taken.
    request_queue_size = 64  # A first visit asks for every file at once.

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), StaticFileHandler)
        except (OSError, OverflowError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise BuildError(f"Port {port} is in use. Choose another with --port.") from error
            raise BuildError(f"Cannot listen on {host} port {port}: {error}") from error

    @property
    def address(self) -> str:
        host = str(self.server_address[0])
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"

    def serve(self, folder: Path) -> None:
        self.RequestHandlerClass = partial(StaticFileHandler, directory=str(folder))
        self.serve_forever()
