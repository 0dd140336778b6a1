"""The option `ranks`, which makes a short pack for small hands."""

from game.core import Option, Options, Pack
from game.core.cards import RANKS
from game.words import HouseRuleWords, msg

OPTION = Option("ranks", (13, 9, 6), is_variant=True)
WORDS = HouseRuleWords(
    msg("Cards to play with"),
    {13: msg("Whole pack"), 9: msg("Short pack"), 6: msg("Very short pack"), 4: msg("Tiny pack")},
)
_RANKS_KEPT = {13: RANKS, 9: "A2345678Q", 6: "A2345Q", 4: "A23Q"}


def ranks_in_play(options: Options) -> str:
    return _RANKS_KEPT[options.number(OPTION.name)]


def pack(players: int, options: Options) -> Pack:
    return Pack.of_ranks(ranks_in_play(options))
