"""How much a static host sends of a file."""

import gzip
from mimetypes import guess_type

from web.site.serve import TYPES

# Those of the site's types that both Cloudflare Pages and GitHub Pages compress.
COMPRESSED_TYPES = {
    *("text/html", "text/css", "text/plain", "text/javascript"),
    *("application/json", "application/manifest+json", "application/wasm", "image/svg+xml"),
}


def size_as_sent(files):
    total = 0
    for file in files:
        kind = (TYPES.get(file.suffix) or guess_type(file)[0] or "").partition(";")[0]
        content = file.read_bytes()
        total += len(gzip.compress(content, 6) if kind in COMPRESSED_TYPES else content)
    return total
