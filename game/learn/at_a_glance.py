"""The rules for one number of players and one choice of options, cut down to fit one screen."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.core import Game, Options
from game.core.cards import Cards, rank
from game.learn.hand_sizes import hand_sizes
from game.learn.lesson_script import Part, RuleStep
from game.words import Message, msg, sentences

_A_TIE = RuleStep(msg("A tie"), msg("Players who are level at the end share the win."))


class Glance(NamedTuple):
    taken_out: Cards
    parts: dict[Part, list[RuleStep]]  # Each step has its brief words for its text.


def who_deals_first(game: Game[Any]) -> Message:
    if game.lowest_deals:
        return msg("Everyone takes a card, and the lowest deals first (aces are low).")
    return msg("Everyone takes a card, and the highest deals first (aces are high).")


def at_a_glance(
    game: Game[Any],
    rule_page: Sequence[RuleStep],
    options: Options,
    players: int,
    *,
    has_sheet: bool,
) -> Glance:
    pack = game.pack(players, options)
    # A short pack lacks whole ranks, which its own step says in fewer words.
    ranks_in_play = set(map(rank, pack.in_play()))
    taken_out = tuple(card for card in pack.left_out if rank(card) in ranks_in_play)
    parts: dict[Part, list[RuleStep]] = {part: [] for part in Part}
    for step in rule_page:
        for brief in step.briefs:
            if players in (brief.players or game.players):
                parts[brief.part].append(step._replace(text=brief.text or step.text))
    dealing = [RuleStep(text, text) for text in _dealing(game, options, players, taken_out)]
    parts[Part.DEAL] = [*parts.pop(Part.PACK), *dealing, *parts[Part.DEAL]]
    if not game.is_solitaire:
        parts[Part.RULING].append(_dealer_ruling(game))
    if has_sheet:
        parts[Part.RULING].append(_A_TIE)
    return Glance(taken_out, parts)


def _dealer_ruling(game: Game[Any]) -> RuleStep:

    text = sentences(who_deals_first(game), msg("Players who tie draw again."))
    return RuleStep(msg("Who deals?"), text)


def _dealing(
    game: Game[Any], options: Options, players: int, taken_out: Cards
) -> Iterator[Message]:
    if game.is_solitaire:
        return
    if taken_out:
        yield msg("Take out {cards:cards}.", cards=taken_out)
    yield (
        msg("Cut for dealer: the lowest card deals.")
        if game.lowest_deals
        else msg("Cut for dealer: the highest card deals.")
    )
    fewest, most = hand_sizes(game, options, players)
    if fewest != most:
        yield msg("Deal all the cards: {fewest} or {n} each.", fewest=fewest, n=most)
    elif most:
        yield msg("Deal {n:#card} each.", n=most)
