"""The limits on a photo for the card backs, and what is said of a file that will not do."""

import re

from game.words import Message, msg

WIDTH, HEIGHT = 360, 504  # In pixels, as it is stored.
MAX_MEGABYTES, MAX_MEGAPIXELS = 30, 70
SIGNATURE_BYTES = 16
# How the files begin that every browser opens: JPEG, PNG, GIF and WebP.
COMMON_SIGNATURES = rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF....WEBP"
RARE_SIGNATURES = {
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "AVIF": rb"....ftypavi[fs]",
    "TIFF": rb"II\*\x00|MM\x00\*",
    "JPEG XL": rb"\xff\x0a|....JXL ",
}


def fault_in_size(size: int) -> Message | None:
    if not size:
        return msg("That file is empty.")
    if size > MAX_MEGABYTES * 10**6:
        return msg("That file is larger than {n} MB. Choose a smaller one.", n=MAX_MEGABYTES)
    return None


def fault_in_pixels(pixels: int) -> Message | None:
    if pixels > MAX_MEGAPIXELS * 10**6:
        words = msg("That picture has more than {n} megapixels. Choose a smaller one.")
        return words.with_args(n=MAX_MEGAPIXELS)
    return None


def why_unreadable(start: bytes) -> Message:
    """Name the cause from the first bytes of a file that the browser could not open."""
    for name, signature in RARE_SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            words = msg("This browser cannot open {format} pictures. Choose a JPEG or a PNG.")
            return words.with_args(format=name)
    if re.match(COMMON_SIGNATURES, start, re.DOTALL):
        return msg("That picture is damaged, and cannot be opened.")
    return msg("That file is not a picture. Choose a JPEG or a PNG.")
