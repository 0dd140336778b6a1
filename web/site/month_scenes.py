"""What is in the picture of each month. web/ui/components/month_pictures.py has their titles."""

from typing import NamedTuple


class MonthScene(NamedTuple):
    """A landscape 300 wide and 200 high."""

    # The names of four tokens: for the top of the sky, its foot, the distance and the foreground.
    colours: str
    # From back to front, a Fluent emoji's name and then its copies. Each copy is the x and y of the
    # middle of its foot, and its size, which is negative if it faces the other way.
    figures: dict[str, str]
    has_water: bool = False  # Whether the distance is flat water, and not hills.


SCENES = (
    MonthScene(
        "sky haze frost snow",
        {
            "sun": "40,52,38",
            "evergreen-tree": "20,128,44 52,124,34 278,136,56 168,124,34",
            "house": "222,146,78",
            "snowman-without-snow": "104,190,116",
            "sled": "214,200,-58",
            "snowflake": "150,36,18 196,58,13 250,34,20 84,40,12 24,84,14 282,66,12",
        },
    ),
    MonthScene(
        "dusk sunset lake pine",
        {
            "sun": "150,104,64",
            "cloud": "48,62,56 256,50,-48",
            "swan": "108,170,-86 192,170,86",
            "sheaf-of-rice": "16,196,62 44,202,44 284,198,-60",
            "lotus": "246,196,34",
        },
        has_water=True,
    ),
    MonthScene(
        "sky haze hill grass",
        {
            "rainbow": "110,116,100 190,116,-100",
            "cloud": "78,134,64 222,134,-64 268,46,40",
            "rabbit": "150,192,88",
            "tulip": "22,182,44 54,198,52 86,184,36 218,186,38 248,198,52 280,184,44",
        },
    ),
    MonthScene(
        "rain haze lake grass",
        {
            "cloud": "44,58,70 140,48,-58 246,60,76",
            "droplet": "24,76,11 58,90,11 116,66,11 150,84,11 186,58,11 222,84,11 276,86,11",
            "duck": "78,162,-78",
            "front-facing-baby-chick": "136,162,32 170,156,28 258,192,34",
            "umbrella": "238,190,80",
            "tulip": "16,200,36 40,204,30",
        },
        has_water=True,
    ),
    MonthScene(
        "sky haze hill grass",
        {
            "sun": "262,54,44",
            "deciduous-tree": "28,134,78",
            "house": "96,142,86",
            "cat": "200,190,84",
            "butterfly": "170,84,34 226,92,-22",
            "blossom": "20,196,34 84,198,30 262,176,24 134,196,24",
            "tulip": "52,190,40 112,180,28 280,200,42",
        },
    ),
    MonthScene(
        "sky haze hill grass",
        {
            "sun": "44,58,48",
            "cloud": "150,58,54 240,44,-42",
            "deciduous-tree": "262,136,84 210,124,40",
            "ewe": "44,142,-36 104,190,-86 206,188,56",
            "blossom": "20,198,26 160,200,20 256,196,28 284,184,22",
        },
    ),
    MonthScene(
        "sky haze lake beach",
        {
            "sun": "254,56,48",
            "cloud": "120,46,46",
            "sailboat": "160,132,78 232,114,-30",
            "palm-tree": "42,180,112",
            "umbrella-on-ground": "250,194,76",
            "crab": "136,198,42",
        },
        has_water=True,
    ),
    MonthScene(
        "sky haze hill wheat",
        {
            "sun": "148,54,46",
            "cloud": "236,52,50",
            "house": "256,128,52",
            "deciduous-tree": "212,124,36",
            "tractor": "196,184,82",
            "sunflower": "30,176,84 100,180,-62 66,206,76",
            "sheaf-of-rice": "130,204,38 256,204,40 284,198,44",
        },
    ),
    MonthScene(
        "sky haze wheat grass",
        {
            "cloud": "160,50,46",
            "deciduous-tree": "166,124,44 62,160,140 246,148,104",
            "red-apple": "44,76,17 76,58,17 84,98,17 34,108,17 232,88,14 260,80,14 262,108,14"
            " 100,194,30 34,190,22",
            "hedgehog": "164,194,80",
            "mushroom": "252,194,34 280,190,22",
        },
    ),
    MonthScene(
        "sunset haze rust wheat",
        {
            "evergreen-tree": "26,146,104 76,128,52 226,130,60 274,150,112",
            "deer": "152,186,116",
            "maple-leaf": "76,44,26 214,42,-22 112,24,16 96,198,24 270,198,-26",
            "mushroom": "30,194,38 60,196,24 228,196,28",
        },
    ),
    MonthScene(
        "night dusk pine forest",
        {
            "star": "24,30,14 70,52,9 128,26,12 160,62,8 276,28,12 282,84,8 22,76,8",
            "full-moon": "220,90,72",
            "evergreen-tree": "20,146,62 180,132,34 284,144,56",
            "house": "234,144,46",
            "wood": "108,206,62",
            "owl": "108,164,98",
            "mushroom": "44,194,28 180,196,24",
        },
    ),
    MonthScene(
        "night dusk frost snow",
        {
            "crescent-moon": "252,58,42",
            "star": "30,34,14 96,24,10 150,52,20 200,26,10",
            "evergreen-tree": "20,128,50 150,120,34 190,124,44 280,132,54",
            "cloud": "84,104,26 108,90,34",
            "locomotive": "78,176,80",
            "railway-car": "152,176,72 222,176,72",
            "wrapped-gift": "274,196,32",
            "snowflake": "56,66,12 212,76,12 286,78,10",
        },
    ),
)
