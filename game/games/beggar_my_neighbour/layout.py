"""Beggar My Neighbour on the felt: piles round a pot, and a count of the cards owed."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import Cards
from game.games.beggar_my_neighbour.lengths import MINUTES
from game.games.beggar_my_neighbour.rules import POT, Facts, forfeit, pile
from game.scene import TALL, Box, Picks, Scene, Sign
from game.scene.layout import Layout, pile_pick
from game.scene.news import Remark, Splash, latest
from game.scene.piles import most_cards, show_piles
from game.scene.scene import pile_label
from game.scene.seating import show_direction
from game.words import Message, msg

FANNED = 6  # cards that show: an ace, the four paid for it, and one more


def last_claim(view: View[Facts], seat: int) -> Cards:
    """The card with which this seat won the last pot, and what was paid for it."""
    pot = latest(view.history[-12:], "take-pot")
    claims = [place for place, card in enumerate(pot.cards if pot else ()) if forfeit(card)]
    return pot.cards[claims[-1] :] if pot and claims and pot.seat == seat else ()


BOARD = most_cards(pile, last_claim)


def arrange(view: View[Facts], scene: Scene) -> None:
    _show_pot(view, scene, show_piles(view, scene, BOARD, pile, [view.turn]))


def _show_pot(view: View[Facts], scene: Scene, middle: Box) -> None:
    cards, facts = view.pile(POT), view.facts
    sign, room = middle.centred(640, 370).cut_bottom(min(76, max(30, middle.h * 0.22)), 8)
    w, fanned = min(190, room.h / TALL, room.w / 3.1), min(FANNED, max(1, len(cards)))
    if view.players > 2:
        show_direction(scene, room.centred(w * 3, w * TALL), middle)
    first = room.centred(w * (1 + 0.4 * (fanned - 1)), room.h).cut_left(w)[0].card(w)
    scene.spot(POT, room.card(w), "" if cards else msg("Pot, empty"), (), Sign("basket"))
    for place, card in enumerate(cards):
        step = place - max(0, len(cards) - FANNED)
        label = pile_label(msg("Pot"), cards) if place == len(cards) - 1 else ""
        at = first.moved(max(0, step) * w * 0.4, 0)
        scene.card(POT, place, card, at, label=label, marks=("buried",) if step < 0 else ())
    if facts.claimant is not None and not view.outcome:
        debt = next(filter(None, map(forfeit, reversed(cards))))
        owed = [Sign("card", "spent" * (paid >= facts.owed)) for paid in range(debt)]
        payer, claimant = map(scene.stage.look, (view.mover, facts.claimant))
        words = msg("{seat:who} owes {n:#card}", seat=view.mover, n=facts.owed)
        scene.sign("owed", sign, words, (payer, *owed, Sign("onward"), claimant))
    elif pots := view.options.number("short_game"):
        scene.note("pots", sign, msg("Pot {n} of {all}", n=min(pots, facts.pots + 1), all=pots))


def remark(view: View[Facts], events: Sequence[Event]) -> Remark | None:
    if (pot := latest(events, "take-pot")) and len(view.pile(POT)) < 2:
        return Remark((Sign("cards"), f"+{pot.number}"), is_won=True)
    return None


def splash(view: View[Facts], events: Sequence[Event]) -> Splash | None:
    if not (pot := latest(events, "take-pot")):
        return None
    words = msg("All the cards!") if len(view.pile(pile(pot.seat))) == 52 else msg("Paid in full!")
    return Splash(words, (Sign("cards"), f"+{pot.number}"), pot.seat, seconds=0.9)


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (pile_pick(pile(view.mover)),)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if owed := view.facts.owed:
        return msg("Tap your pile to pay. You owe {n:#card}.", n=owed)
    return msg("Tap your pile.")


LAYOUT = Layout(
    picture="JS 4H 9C",
    emblem="house",
    colour="lime",
    arrange=arrange,
    board=BOARD,
    usual=(("short_game", 20),),
    minutes=MINUTES,
    remark=remark,
    splash=splash,
    picks=picks,
    prompt=prompt,
    repeats=lambda view, move: True,
)
