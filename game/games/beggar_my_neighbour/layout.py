"""The layout of Beggar My Neighbour: the piles round a pot, and a count of the cards owed."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import PACK, Cards
from game.games.beggar_my_neighbour.rules import POT, Facts, forfeit_for, pile_of
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, pile_pick
from game.scene.scene import pile_label
from game.scene.seats.hand_seating import show_direction
from game.scene.seats.pile_seating import most_cards_scoreboard, show_piles
from game.words import Message, msg

MAX_FANNED_CARDS = 6  # The pot shows enough cards for an ace, the four paid for it, and one more.
FAN_STEP = 0.4  # The gap between the left edges of two cards in the pot, in card widths.
RECENT_EVENTS = 12  # The pot that ends a game is always taken within this many events of the end.


def deciding_cards(view: View[Facts], seat: int) -> Cards:
    """Return the card with which this seat won the last pot, and the cards paid for it."""
    pot_taken = latest_event(view.history[-RECENT_EVENTS:], "take-pot")
    if not pot_taken or pot_taken.seat != seat:
        return ()
    cards = pot_taken.cards
    for index in reversed(range(len(cards))):
        if forfeit_for(cards[index]):
            return cards[index:]
    return ()


SCOREBOARD = most_cards_scoreboard(pile_of, deciding_cards)


def arrange(view: View[Facts], scene: Scene) -> None:
    middle = show_piles(view, scene, SCOREBOARD, pile_of, [view.turn])
    sign_height = min(76, max(30, scene.stage.min_text + 12, middle.h * 0.22))
    sign_box, pot_box = middle.centred(640, 370).cut_bottom(sign_height, 8)
    card_width = min(190, pot_box.h / CARD_RATIO, pot_box.w / 3.1)
    if view.players > 2:
        show_direction(scene, pot_box.centred(card_width * 3, card_width * CARD_RATIO), middle)
    _show_pot(scene, view.pile(POT), pot_box, card_width)
    _show_debt_or_pot_number(view, scene, sign_box)


def _show_pot(scene: Scene, cards: Cards, area: Box, card_width: float) -> None:
    """Show the pot's top cards in a fan. The others are buried under the first of them."""
    fanned_count = min(MAX_FANNED_CARDS, max(1, len(cards)))
    buried_count = max(0, len(cards) - MAX_FANNED_CARDS)
    fan_width = card_width * (1 + FAN_STEP * (fanned_count - 1))
    first_column, _ = area.centred(fan_width, area.h).cut_left(card_width)
    first_box = first_column.card(card_width)
    scene.spot(POT, area.card(card_width), "" if cards else msg("Pot, empty"), (), Icon("basket"))
    for index, card in enumerate(cards):
        label = pile_label(msg("Pot"), cards) if index == len(cards) - 1 else ""
        index_in_fan = max(0, index - buried_count)
        box = first_box.moved(index_in_fan * card_width * FAN_STEP, 0)
        marks = ("buried",) if index < buried_count else ()
        scene.card(POT, index, card, box, label=label, marks=marks)


def _show_debt_or_pot_number(view: View[Facts], scene: Scene, box: Box) -> None:
    """Show who owes how many cards to whom or, with no debt, how far a short game has got."""
    facts = view.facts
    if facts.claimant is not None and not view.outcome:
        claiming_card = next(card for card in reversed(view.pile(POT)) if forfeit_for(card))
        # Each card of the forfeit has an icon, and those already paid are drawn as spent.
        card_icons = [
            Icon("card") if index < facts.owed else Icon("card", "spent")
            for index in range(forfeit_for(claiming_card))
        ]
        payer = scene.stage.avatar(view.mover)
        claimant = scene.stage.avatar(facts.claimant)
        label = msg("{seat:who} owes {n:#card}", seat=view.mover, n=facts.owed)
        scene.notice("owed", box, label, (payer, *card_icons, Icon("onward"), claimant))
    elif pot_limit := view.options.number("short_game"):
        pot_number = min(pot_limit, facts.pots + 1)
        scene.note("pots", box, msg("Pot {n} of {all}", n=pot_number, all=pot_limit))


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """Return a bubble with the size of the pot just taken, until the next pot has two cards."""
    pot_taken = latest_event(events, "take-pot")
    if pot_taken and len(view.pile(POT)) < 2:
        return SpeechBubble((Icon("cards"), f"+{pot_taken.number}"), is_won=True)
    return None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    pot_taken = latest_event(events, "take-pot")
    if not pot_taken:
        return None
    has_every_card = len(view.pile(pile_of(pot_taken.seat))) == len(PACK)
    words = msg("All the cards!") if has_every_card else msg("Paid in full!")
    return Banner(words, (Icon("cards"), f"+{pot_taken.number}"), pot_taken.seat, seconds=0.9)


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return (pile_pick(pile_of(view.mover)),)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if owed := view.facts.owed:
        return msg("Tap your pile to pay. You owe {n:#card}.", n=owed)
    return msg("Tap your pile.")


LAYOUT = Layout(
    arrange=arrange,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    picks_for=picks_for,
    prompt=prompt,
    can_repeat=lambda view, move: True,
)
