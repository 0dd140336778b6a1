"""Files for the card backs, and the colours that a page then shows."""

import struct
import zlib
from base64 import b64decode, b64encode

# The left half is red and the right half blue, with as much noise as is asked for.
_DRAW = """([width, height, noise]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height }), pen = canvas.getContext("2d");
  pen.fillStyle = "red", pen.fillRect(0, 0, width / 2, height);
  pen.fillStyle = "blue", pen.fillRect(width / 2, 0, width / 2, height);
  for (let spot = 0; spot < noise; spot++) {
    pen.fillStyle = `hsl(${spot * 47} 70% 50%)`;
    pen.fillRect((spot * 7919) % width, (spot * spot * 31) % height, 12, 12);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
_COLOURS = """async ([png, points]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return points.map(([x, y]) => [...pen.getImageData(x * image.width, y * image.height, 1, 1).data]);
}"""


def jpeg(visitor, size=(900, 600), *, noise=0, is_turned=False):
    """If it is turned, its camera says to show it a quarter turn clockwise, with the red on top."""
    content = b64decode(visitor.page.evaluate(_DRAW, [*size, noise]))
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    segment = b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    return content[:2] + segment + content[2:] if is_turned else content


def black_png(side):
    def chunk(content):
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    header = b"IHDR" + struct.pack(">2I5B", side, side, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes(side * (1 + side // 8)))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(pixels) + chunk(b"IEND")


def choose_photo(visitor, content):
    """From Settings. Return what is said of it."""
    page = visitor.page
    with page.expect_file_chooser() as chooser:
        page.tap('[data-do="choose-photo"]')
    page.evaluate("document.getElementById('voice').replaceChildren()")
    chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content})
    # An announcement of some earlier screen may still be on its way.
    accepted = page.locator("#voice span", has_text="photo")
    return page.locator(".dialog").or_(accepted).first.text_content()


def colours_of(visitor, selector, *points):
    """Name the colour on the screen at each point, given in shares of the element's size."""

    def name(red, green, blue, alpha):
        if min(red, green, blue) > 200:
            return "pale"
        return "red" if red > 220 and blue < 40 else "blue" if blue > 220 and red < 40 else "other"

    png = b64encode(visitor.page.locator(selector).last.screenshot()).decode()
    return [name(*pixel) for pixel in visitor.page.evaluate(_COLOURS, [png, points])]
