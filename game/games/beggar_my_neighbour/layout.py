"""Beggar My Neighbour on the felt: piles round a pot, and a count of the cards owed."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import Cards
from game.games.beggar_my_neighbour.rules import POT, Facts, forfeit, pile
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, pile_pick
from game.scene.scene import pile_label
from game.scene.seats.hand_seating import show_direction
from game.scene.seats.pile_seating import most_cards_scoreboard, show_piles
from game.words import Message, msg

FANNED = 6  # cards that show: an ace, the four paid for it, and one more


def last_claim(view: View[Facts], seat: int) -> Cards:
    """The card with which this seat won the last pot, and what was paid for it."""
    pot = latest_event(view.history[-12:], "take-pot")
    claims = [place for place, card in enumerate(pot.cards if pot else ()) if forfeit(card)]
    return pot.cards[claims[-1] :] if pot and claims and pot.seat == seat else ()


BOARD = most_cards_scoreboard(pile, last_claim)


def arrange(view: View[Facts], scene: Scene) -> None:
    _show_pot(view, scene, show_piles(view, scene, BOARD, pile, [view.turn]))


def _show_pot(view: View[Facts], scene: Scene, middle: Box) -> None:
    cards, facts = view.pile(POT), view.facts
    sign, room = middle.centred(640, 370).cut_bottom(min(76, max(30, middle.h * 0.22)), 8)
    w, fanned = min(190, room.h / CARD_RATIO, room.w / 3.1), min(FANNED, max(1, len(cards)))
    if view.players > 2:
        show_direction(scene, room.centred(w * 3, w * CARD_RATIO), middle)
    first = room.centred(w * (1 + 0.4 * (fanned - 1)), room.h).cut_left(w)[0].card(w)
    scene.spot(POT, room.card(w), "" if cards else msg("Pot, empty"), (), Icon("basket"))
    for place, card in enumerate(cards):
        step = place - max(0, len(cards) - FANNED)
        label = pile_label(msg("Pot"), cards) if place == len(cards) - 1 else ""
        at = first.moved(max(0, step) * w * 0.4, 0)
        scene.card(POT, place, card, at, label=label, marks=("buried",) if step < 0 else ())
    if facts.claimant is not None and not view.outcome:
        debt = next(filter(None, map(forfeit, reversed(cards))))
        owed = [Icon("card", "spent" * (paid >= facts.owed)) for paid in range(debt)]
        payer, claimant = map(scene.stage.avatar, (view.mover, facts.claimant))
        words = msg("{seat:who} owes {n:#card}", seat=view.mover, n=facts.owed)
        scene.notice("owed", sign, words, (payer, *owed, Icon("onward"), claimant))
    elif pots := view.options.number("short_game"):
        scene.note("pots", sign, msg("Pot {n} of {all}", n=min(pots, facts.pots + 1), all=pots))


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    if (pot := latest_event(events, "take-pot")) and len(view.pile(POT)) < 2:
        return SpeechBubble((Icon("cards"), f"+{pot.number}"), is_won=True)
    return None


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if not (pot := latest_event(events, "take-pot")):
        return None
    words = msg("All the cards!") if len(view.pile(pile(pot.seat))) == 52 else msg("Paid in full!")
    return Banner(words, (Icon("cards"), f"+{pot.number}"), pot.seat, seconds=0.9)


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (pile_pick(pile(view.mover)),)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if owed := view.facts.owed:
        return msg("Tap your pile to pay. You owe {n:#card}.", n=owed)
    return msg("Tap your pile.")


LAYOUT = Layout(
    shelf_cards="JS 4H 9C",
    emblem="house",
    colour="lime",
    arrange=arrange,
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    picks_for=picks,
    prompt=prompt,
    can_repeat=lambda view, move: True,
)
