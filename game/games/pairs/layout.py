"""The layout of Pairs: a grid of cards, and beside it the seats with the pairs they have won."""

from collections.abc import Sequence
from itertools import takewhile

from game.core import Event, View, number_of
from game.core.cards import Cards
from game.games.pairs.grid import SeatRoom, plan_table
from game.games.pairs.rules import TURNED, Facts, pair_count, pairs_pile, place_pile
from game.scene import CARD_RATIO, Box, CardFan, Icon, Picks, Scene, card_name
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, one_picked
from game.scene.scoreboard import PlateFigure, Scoreboard
from game.scene.seats.flat_device import face_the_edges
from game.scene.sounds import SoundName
from game.words import Message, commas, msg

# Both cards stay face up for this long, by the kind of event.
SECONDS_TO_LOOK = {"miss": 2.2, "pair": 1.0}
RUN_FOR_BANNER = 3  # So many pairs in one turn are a big moment.
MIN_WON_CARD_WIDTH, MAX_WON_CARD_WIDTH = 22, 46
PAIR_SPREAD = 0.4  # In card widths. This much of the first card of a pair shows.


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    count = pair_count(view, seat)
    return [PlateFigure("cherries", count, msg("{n:#pair}", n=count))]


SCOREBOARD = Scoreboard(
    figures,
    rank_key=lambda view, seat: (pair_count(view, seat),),
    deciding_cards=lambda view, seat: view.pile(pairs_pile(seat)),
)


def place_picks(place: int) -> Picks:
    return (f"at:{place_pile(place)}",)


def arrange(view: View[Facts], scene: Scene) -> None:
    plan = plan_table(view.facts.place_count, view.players, scene.stage)
    leaders = SCOREBOARD.leaders(view)
    # Cards that have been won are smaller, so that nobody takes them for part of the grid.
    won_card_width = min(max(MIN_WON_CARD_WIDTH, plan.cards[0].w * 0.6), MAX_WON_CARD_WIDTH)
    for seat, room in zip(view.clockwise_from(scene.stage.near_seat), plan.seats, strict=True):
        in_turn, is_ahead = seat == view.turn, seat in leaders
        SCOREBOARD.show_plate(
            view, scene, seat, room.plate, room.bubble_side, in_turn=in_turn, is_ahead=is_ahead
        )
        pile = pairs_pile(seat)
        _show_pairs_won(scene, pile, view.pile(pile), room, won_card_width)
    for place, box in enumerate(plan.cards, 1):
        _show_place(view, scene, place, box)
    if scene.stage.edges:
        face_the_edges(scene)
    if scene.stage.is_review:
        _number_places(view, scene, plan.cards)


def _show_place(view: View[Facts], scene: Scene, place: int, box: Box) -> None:
    """A place has one key whatever lies in it, so that a screen reader stays where it is."""
    pile, picks, name = place_pile(place), place_picks(place), msg("Place {n}", n=place)
    key, marks = f"{pile}/0", ("cell",)
    if place in view.facts.turned_places:
        card = view.pile(TURNED)[view.facts.turned_places.index(place)]
        label, is_pair = commas(name, card_name(card)), view.history[-1].kind == "pair"
        turned_marks = (*marks, "won") if is_pair else marks
        scene.card(TURNED, 1, card, box, label=label, picks=picks, marks=turned_marks)
        scene.items[-1] = scene.items[-1]._replace(key=key)
    elif hidden := view.top(pile):
        label = commas(name, card_name(hidden))
        scene.card(pile, 0, hidden, box, label=label, picks=picks, marks=marks)
    else:
        scene.add(key, "spot", box, commas(name, msg("empty")), picks, marks=marks)


def _number_places(view: View[Facts], scene: Scene, boxes: Sequence[Box]) -> None:
    """The notes of a review name places. With every card on show, it also rings the last miss."""
    for place, box in enumerate(boxes, 1):
        size = min(24, box.w / 2)
        if scene.stage.min_text + 5 > box.h * 0.45:  # The number would hide the card.
            continue
        corner = Box(box.right - size * 1.2, box.bottom - size, size * 1.2, size)
        scene.tag(place_pile(place), corner.inset(-1, -1), str(place))
    missed = {event.target for event in view.history[-2:] if event.kind == "turn-back"}
    scene.items = [
        item._replace(marks=(*item.marks, "because"))
        if item.kind == "card" and item.group in missed
        else item
        for item in scene.items
    ]


def _show_pairs_won(scene: Scene, pile: str, cards: Cards, room: SeatRoom, widest: float) -> None:
    """Lay the pairs out in rows to be counted. Those that find no room lie on the last one."""
    area, pair_width = room.pairs, 1.15 + PAIR_SPREAD
    width = min(widest, area.w / pair_width, area.h / CARD_RATIO)
    if width < MIN_WON_CARD_WIDTH:
        scene.hide_under_plate(pile, cards, room.plate)
        return
    across, down = width * pair_width, width * CARD_RATIO + 4
    columns, rows = max(1, int(area.w / across)), max(1, int((area.h + 4) / down))
    area = area.centred(columns * across, rows * down - 4)
    first = Box(area.x, area.y, width, width * CARD_RATIO)
    for index, card in enumerate(cards):
        row, column = divmod(min(index // 2, columns * rows - 1), columns)
        box = first.moved(column * across + index % 2 * width * PAIR_SPREAD, row * down)
        scene.card(pile, index, card, box)


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """A bubble may have to cover a name, so it lasts only until the next thing happens."""
    if events[-1] != view.history[-1]:
        return None
    if events[-1].kind == "take":
        return SpeechBubble((Icon("cherries"), "+1"), is_won=True)
    return SpeechBubble((Icon("shrug"),)) if events[-1].kind == "miss" else None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    """A banner covers cards, so an ordinary pair has none."""
    if not (take := latest_event(events, "take")):
        return None
    if view.outcome:
        return Banner(msg("The last pair!"), (CardFan(take.cards), Icon("cherries")), take.seat)
    this_turn = takewhile(
        lambda event: event.seat == take.seat and event.kind != "miss", reversed(view.history)
    )
    if len([event for event in this_turn if event.kind == "take"]) == RUN_FOR_BANNER:
        icons = (Icon("cherries"),) * RUN_FOR_BANNER
        return Banner(msg("Three pairs in a row!"), icons, take.seat, seconds=0.9)
    return None


def seconds_to_look(events: Sequence[Event]) -> float:
    return SECONDS_TO_LOOK.get(events[-1].kind, 0) if events else 0


def sound(events: Sequence[Event]) -> SoundName | None:
    return "cheer" if latest_event(events, "pair") else None


def announcement(event: Event) -> Message | None:
    if event.kind != "turn":
        return None
    words = msg("{seat:who} turned over {cards:card} in place {number}.")
    return words.with_args(seat=event.seat, cards=event.cards, number=event.number)


def intended_move(view: View[Facts], picked: Picks) -> str:
    return f"turn {number_of(one_picked(picked, 'at'))}"


def prompt(view: View[Facts], picked: Picks) -> Message:
    turned = view.pile(TURNED)
    if not turned:
        return msg("Tap a card to turn it over.")
    if len(turned) == 1:
        return msg("Now find its twin.")
    is_pair = view.history[-1].kind == "pair"
    return msg("A pair!") if is_pair else msg("Remember where they are!")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=lambda view, move, people: place_picks(move.number),
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    sound=sound,
    announcement=announcement,
    seconds_to_look=seconds_to_look,
)
