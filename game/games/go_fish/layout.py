"""The layout of Go Fish. A player picks a rank and an opponent, and sees the answer in pictures."""

from collections.abc import Sequence

from game.core import STOCK, Event, Move, View
from game.core.cards import Cards, rank
from game.games.go_fish.pond_layout import show_pond
from game.games.go_fish.rules import DRAW, Facts, must_draw, set_count, set_size
from game.kits.asking import layout as asking
from game.kits.asking.layout import Remark
from game.kits.asking.rules import seats_to_ask, sets_pile
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, one_picked, pile_pick
from game.scene.scoreboard import PlateFigure, Scoreboard, card_count_figure
from game.scene.seats.hand_seating import MAX_PACKET_WIDTH, arrange_seats, show_seats
from game.scene.seats.seat_places import SeatPlace
from game.words import Message, commas, msg

GO_FISH = Remark(msg("Go fish!"), (Icon("rod"),), ("go-fish",))
POND_RIM = 7  # In pixels. The pond's rim lights up when it is time to fish.
SHORT_BANNER_SECONDS = 0.8  # Lucky catches and pairs come too often for the usual time.


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    count = set_count(view, seat)
    sets = asking.sets_figure("fish", count)
    if view.options["collect_pairs"]:
        sets = sets._replace(words=msg("{n:#pair}", n=count))
    return [sets] if view.outcome else [sets, card_count_figure(view.hand_of(seat))]


def one_of_each_set(view: View[Facts], seat: int) -> Cards:
    size = set_size(view.options)
    return view.pile(sets_pile(seat))[size - 1 :: size]


SCOREBOARD = Scoreboard(figures, lambda view, seat: (set_count(view, seat),), one_of_each_set)


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = arrange_seats(view, scene.stage)
    is_askable = bool(view.moves) and not must_draw(view) and _has_choice_of_seat(view)
    show_seats(view, scene, seating, SCOREBOARD, picks=asking.rank_pick, askable=is_askable)
    for seat, place in seating.places.items():
        _show_sets(view, scene, seat, place)
    question_box, answer_box, water = _split_middle(seating.middle, scene.stage.gap)
    _show_talk(view, scene, question_box, answer_box)
    show_pond(view, scene, water.inset(POND_RIM, min(POND_RIM, water.h / 20)))


def _has_choice_of_seat(view: View[Facts]) -> bool:
    return len(seats_to_ask(view, view.mover)) > 1


def _show_sets(view: View[Facts], scene: Scene, seat: int, place: SeatPlace) -> None:
    """Show a seat's sets face up in a row, each squared up."""
    pile, size = sets_pile(seat), set_size(view.options)
    cards = view.pile(pile)
    if not place.side:
        scene.hide_under_plate(pile, cards, place.plate)
        return
    first = place.side.inset(0, 2).card(MAX_PACKET_WIDTH)._replace(x=place.side.x)
    step = min(first.w + 3, (place.side.w - first.w) / max(1, set_count(view, seat) - 1))
    ranks = [msg("{card:ranks}", card=card) for card in one_of_each_set(view, seat)]
    label = commas(msg("{seat:who} has laid down", seat=seat), *ranks)
    for index, card in enumerate(cards):
        scene.card(
            pile,
            index,
            card,
            first.moved(index // size * step, 0),
            label=label if index == len(cards) - 1 else "",
            marks=() if index % size == size - 1 else ("buried",),
        )


def _split_middle(middle: Box, gap: float) -> tuple[Box, Box, Box]:
    """Return the boxes of the question, the answer and the pond.

    The talk goes above the pond, unless the middle is low and wide enough to have it on each side.
    """
    area = middle.inset(2, 4)
    if area.w > area.h * 2.3:
        water = area.centred(min(area.w * 0.44, area.h * 2), 340)
        width = min(290, (area.w - water.w) / 2 - gap)
        question = water._replace(x=water.x - gap - width, w=width).centred(width, width * 0.62)
        return question, question._replace(x=water.right + gap), water
    area = area.centred(640, area.w * 0.3 + 320)
    talk, rest = area.cut_top(min(area.h * 0.36, area.w * 0.3), gap)
    question, answer = talk.centred(talk.h * 4, talk.h).columns(2, gap)
    return question, answer, rest.centred(rest.h * 2.2, rest.h)


def _show_talk(view: View[Facts], scene: Scene, question_box: Box, answer_box: Box) -> None:
    """Show the question that is being put together or else the latest one, with its answer."""
    if picked_rank := one_picked(scene.stage.picked, "rank"):
        question = _question(picked_rank, msg("Do you have any {rank:ranks}?", rank=picked_rank))
        asking.show_remark(scene, "question", question_box, view.mover, question)
        return
    ask, answer = asking.latest_ask(view)
    if not ask:
        return
    words = msg("{seat:who}, do you have any {rank:ranks}?", seat=ask.other, rank=ask.rank)
    question, reply = _question(ask.rank, words), _reply(answer)
    # An old "Go fish!" must not look like an order to the player who is choosing the next ask.
    if view.moves and not view.facts.wanted_rank:
        if not scene.stage.is_large:
            question_box, answer_box = (
                box.inset(box.w * 0.12, box.h * 0.12) for box in (question_box, answer_box)
            )
        reply = reply._replace(marks=("past",))
    asking.show_remark(scene, "question", question_box, ask.seat, question)
    asking.show_remark(scene, "answer", answer_box, ask.other, reply)


def _question(rank_name: str, words: Message) -> Remark:
    """The style sheet draws the rank as a card that has no suit."""
    icons = "10" if rank_name == "T" else rank_name, "?"
    return Remark(words, icons, ("asking", "for-rank"), msg("Any {rank:ranks}?", rank=rank_name))


def _reply(answer: Event | None) -> Remark:
    if not answer:
        return asking.THINKING
    if answer.kind == "give":
        return Remark(msg("Here you are!"), (CardFan(answer.cards), Icon("yes", "right")), ("yes",))
    return GO_FISH if answer.kind == "go-fish" else asking.SORRY


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    latest = events[-1]
    if latest.kind in ("set", "pair"):
        return SpeechBubble((Icon("fish"), CardFan(latest.cards[-1:])), is_won=True)
    return SpeechBubble((Icon("cards"), "+1")) if latest.kind == "draw" else None


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if catch := latest_event(events, "catch"):
        icons = Icon("rod"), CardFan(catch.cards), Icon("sparkles")
        return Banner(msg("A lucky catch!"), icons, catch.seat, seconds=SHORT_BANNER_SECONDS)
    if pair := latest_event(events, "pair"):
        cards = CardFan(pair.cards)
        return Banner(msg("A pair!"), (cards,), pair.seat, seconds=SHORT_BANNER_SECONDS)
    return asking.set_banner(view, events)


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    if move == DRAW:
        return (pile_pick(STOCK),)
    rank_pick = f"rank:{move.rank}"
    return (rank_pick, f"seat:{move.number}") if _has_choice_of_seat(view) else (rank_pick,)


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    """Turn a tap that cannot be used into a move, so that the rules can say why it fails."""
    if pile_pick(STOCK) in picked:
        return str(DRAW)
    seat = view.left_of(view.mover) if must_draw(view) else asking.picked_empty_seat(view, picked)
    return None if seat is None else f"ask {seat} {rank(view.hand[0])}"


def prompt(view: View[Facts], picked: Picks) -> Message:
    if view.facts.wanted_rank:
        return msg("Go fish! Tap the pond.")
    if not view.hand_of(view.mover):
        return msg("Your hand is empty. Tap the pond.")
    if must_draw(view):
        return msg("There is nobody to ask. Tap the pond.")
    if picked_rank := one_picked(picked, "rank"):
        return msg("Who has {rank:ranks}? Tap their face.", rank=picked_rank)
    return msg("Tap a card to ask for another like it.")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    hand_order="rank",
)
