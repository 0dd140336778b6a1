"""How far apart two colours look, to full colour vision and to each kind of dichromat."""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

# Machado, Oliveira and Fernandes (2009), at severity 1. Each acts on linear RGB.
VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _xyz(colour, vision):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return _times(TO_XYZ, [min(1, max(0, c)) for c in _times(VISIONS[vision], linear)])


def contrast(ink, paper, vision="full"):
    """Return WCAG's contrast ratio."""
    return (_xyz(paper, vision)[1] + 0.05) / (_xyz(ink, vision)[1] + 0.05)


def lab(colour, vision="full"):
    shares = [part / sum(row) for part, row in zip(_xyz(colour, vision), TO_XYZ, strict=True)]
    x, y, z = (s ** (1 / 3) if s > 0.008856 else 7.787 * s + 16 / 116 for s in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """Return the CIEDE2000 difference of two Lab colours."""

    def vividness(chroma):
        return sqrt(chroma**7 / (chroma**7 + 25**7))

    gain = 1.5 - vividness((hypot(*one[1:]) + hypot(*other[1:])) / 2) / 2
    (c1, h1), (c2, h2) = (
        (hypot(a * gain, b), degrees(atan2(b, a * gain))) for _, a, b in (one, other)
    )
    turn = (h2 - h1 + 180) % 360 - 180
    light, chroma, hue = (one[0] + other[0]) / 2 - 50, (c1 + c2) / 2, (h1 + turn / 2) % 360
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    weight = 1 + sum(size * cos(radians(times * hue + shift)) for size, times, shift in waves)
    d_light = (other[0] - one[0]) / (1 + 0.015 * light**2 / sqrt(20 + light**2))
    d_chroma = (c2 - c1) / (1 + 0.045 * chroma)
    d_hue = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * weight)
    rotation = -2 * vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(d_light**2 + d_chroma**2 + d_hue**2 + rotation * d_chroma * d_hue)
