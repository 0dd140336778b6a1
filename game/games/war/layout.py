"""The layout of War: each seat has a pile, and the cards of the pot lie in the middle."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import Cards, rank
from game.games.war.rules import ASIDE, Facts, pile, pot_pile, seats_with_cards
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.geometry import line_width
from game.scene.layout import Layout, pile_pick
from game.scene.seats.pile_seating import most_cards_scoreboard, show_piles
from game.words import ContextMessage, Message, msg

# The last card turned up is among this many events, even if a whole pack was gathered after it.
RECENT_EVENTS = 64
STAGGERED_HEIGHT = 0.8  # The rest of the height shows whose side of the table a card is on.
MIN_HEIGHT_TO_STAGGER = 140
WAR_TITLES = {1: msg("War!"), 2: msg("Double war!"), 3: msg("Triple war!")}


def _last_turned_up(view: View[Facts], seat: int) -> Cards:
    """Return the one card that a seat last turned up, or no cards if it has none recently."""
    seat_events = [event for event in view.history[-RECENT_EVENTS:] if event.seat == seat]
    turn_up = latest_event(seat_events, "turn-up")
    return turn_up.cards if turn_up else ()


def deciding_cards(view: View[Facts], seat: int) -> Cards:
    """Return the seat's last card, unless the game ended while several players still had cards."""
    return _last_turned_up(view, seat) if len(seats_with_cards(view)) < 2 else ()


SCOREBOARD = most_cards_scoreboard(pile, deciding_cards)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    must_tap = () if view.outcome else _people_with_cards(view, stage.people)
    yet_to_tap = [seat for seat in must_tap if pile_pick(pile(seat)) not in stage.picked]
    middle = show_piles(view, scene, SCOREBOARD, pile, yet_to_tap)
    lines = 2 if middle.w < stage.min_text * 15 else 1
    status_height = max(28, stage.min_text * 1.2 * lines + 4, min(60, middle.h * 0.14))
    status_row, pot_area = middle.centred(middle.w, 620).cut_bottom(status_height, 6)

    wars = view.facts.wars
    if wars and not view.outcome:
        icons = (Icon("swords"),) * min(wars, 4)
        scene.notice("war", status_row.inset(36, 0), _war_title(wars), icons)
    elif total_rounds := view.options.number("short_game"):
        this_round = min(total_rounds, view.facts.rounds + 1)
        text = msg("Round {n} of {all}", n=this_round, all=total_rounds)
        scene.note("round", status_row.inset(36, 0), text)
    aside_box = stage.mirrored_for_hand(status_row.cut_right(32)[0].card(30))
    scene.stack(ASIDE, view.pile(ASIDE), aside_box, msg("Set aside"), empty=None)

    for seat, area in _areas_in_front(view, scene, pot_area).items():
        _show_laid_cards(view, scene, seat, area)


def _areas_in_front(view: View[Facts], scene: Scene, room: Box) -> dict[int, Box]:
    """Return a column for each seat's cards, on the side where it sits and moved towards it."""
    stage, seats = scene.stage, view.clockwise_from(scene.stage.near_seat)
    centres = {item.key: complex(*item.box.centre) for item in scene.items}
    homes = {seat: (centres[f"seat.{seat}"] + centres[pile(seat)]) / 2 for seat in seats}
    # Of two seats that face each other, the near one's card goes on the side of the better hand.
    across = list(seats if stage.is_left_handed else seats[::-1])
    across.sort(key=lambda seat: round(homes[seat].real))
    columns = room.centred(330 * view.players, room.h).columns(view.players, stage.gap)
    is_staggered = (view.players > 2 or bool(stage.edges)) and room.h > MIN_HEIGHT_TO_STAGGER
    height = min(room.h * (STAGGERED_HEIGHT if is_staggered else 1), columns[0].w * 1.6)
    areas = {}
    for seat in seats:
        column, down = columns[across.index(seat)], homes[seat].imag - stage.height / 2
        moved = column.centred(column.w, height).moved(0, down if is_staggered else 0)
        areas[seat] = moved.kept_inside(column)
    return areas


def _war_title(wars: int) -> Message:
    return WAR_TITLES.get(wars, msg("War number {n}!", n=wars))


def _show_laid_cards(view: View[Facts], scene: Scene, seat: int, area: Box) -> None:
    """Show a seat's cards in the pot, spread diagonally, or else the empty place for them."""
    laid = view.facts.laid[seat] if view.facts.laid else ""
    card_width = min(230, area.w * 0.92, area.h / CARD_RATIO * 0.9)
    if len(laid) > 1:
        card_width *= 0.78  # Smaller cards leave room for the spread.
    centre_box = area.card(card_width)
    if not laid:
        scene.spot(f"front.{seat}", centre_box, "")
        _show_last_round(view, scene, seat, centre_box)
        scene.owner_badge(f"front.{seat}", seat, centre_box)
        return

    overlaps = len(laid) - 1
    dx = min(centre_box.w * 0.3, (area.w - centre_box.w) / max(1, overlaps))
    dy = min(centre_box.h * 0.24, (area.h - centre_box.h) / max(1, overlaps))
    first_box = centre_box.moved(-dx * overlaps / 2, -dy * overlaps / 2)
    for order, facing in enumerate(laid):
        source = pot_pile(seat, facing)
        index_in_pile = laid[:order].count(facing)
        card = view.pile(source)[index_in_pile]
        label = msg("{card:name}, laid by {seat:who}", card=card, seat=seat)
        box = first_box.moved(order * dx, order * dy)
        scene.card(source, index_in_pile, card, box, label=label, layer=order)
    scene.owner_badge(f"front.{seat}", seat, box)  # The badge goes on the top card.


def _show_last_round(view: View[Facts], scene: Scene, seat: int, spot: Box) -> None:
    """Between rounds, show the card that a seat last turned up, for anyone who missed it."""
    if any(view.facts.laid) or not view.pile(pile(seat)):
        return
    last_cards = _last_turned_up(view, seat)
    if not last_cards:
        return
    card = last_cards[0]
    win = latest_event(view.history[-RECENT_EVENTS:], "win", "last-in")
    has_won = win is not None and win.seat == seat
    is_low_ace = rank(card) == "A" and view.options["aces"] == "low"

    verdict: Message
    if has_won:
        verdict = ContextMessage("Won", "a card in a round of War")
    elif is_low_ace:
        verdict = msg("Ace is low")
    else:
        verdict = ContextMessage("Lost", "a card in a round of War")
    label = msg("{seat:who} last turned up {card:card}. {verdict}.")
    label = label.with_args(seat=seat, card=card, verdict=verdict)

    # The winning card is large and upright. A beaten card is smaller, and tilted.
    box = spot.card(spot.w * (0.86 if has_won else 0.6))
    angle = 0 if has_won else -7
    marks = ("won",) if has_won else ("beaten",)
    scene.add(f"last/{seat}", "picture", box, label, face=card, angle=angle, marks=marks, layer=1)
    if is_low_ace and line_width(verdict.render(), scene.stage.min_text) < spot.w:
        scene.tag(f"last.{seat}", box.cut_bottom(22)[0].moved(0, 16), verdict.render())


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """Return a bubble with the number of cards just won, until the next round starts."""
    if any(view.facts.laid):
        return None
    put_under = latest_event(events[-3:], "put-under")
    if put_under is None:
        return None
    return SpeechBubble((Icon("cards"), f"+{len(put_under.cards)}"), is_won=True)


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if view.outcome and len(view.outcome.winners) == 1:
        return Banner(msg("Victory!"), (Icon("trophy"),), view.outcome.winners[0])
    if war := latest_event(events, "war", "double-war", "another-war"):
        return Banner(_war_title(war.number), (Icon("swords"),) * min(war.number, 3), seconds=1.1)
    return None


def _people_with_cards(view: View[Facts], people: frozenset[int]) -> list[int]:
    """Return the seats of the people who are still in the game."""
    return [seat for seat in seats_with_cards(view) if seat in people]


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    """Return the picks of a flip: every person who is still in the game taps their own pile."""
    return tuple(pile_pick(pile(seat)) for seat in _people_with_cards(view, people))


def prompt(view: View[Facts], picked: Picks) -> Message:
    if picked:
        return msg("Now the others: tap your piles.")
    if view.facts.wars:
        return msg("Tap your pile to fight the war!")
    return msg("Tap your pile to turn a card.")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    prompt=prompt,
    max_picks=lambda view, kind: view.players,
    needs_person=lambda view, people: bool(_people_with_cards(view, people)),
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    is_simultaneous=True,
    can_repeat=lambda view, move: True,
)
