"""The layout of Authors. A player picks a rank, a card and an opponent, and sees the answer."""

from game.core import Move, View
from game.core.cards import Cards, of_rank, rank
from game.games.authors.rules import dealt_sets_pile, set_count
from game.kits.asking import layout as asking
from game.kits.asking.layout import Remark
from game.kits.asking.rules import SET_SIZE, sets_pile
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.layout import Layout, one_picked
from game.scene.scoreboard import PlateFigure, Scoreboard, cards_and_total
from game.scene.seats.hand_seating import arrange_seats, show_packets, show_seats
from game.words import Message, msg

ANSWERS = {
    "give": Remark(msg("Yes, here it is."), (Icon("yes", "right"),), ("yes",)),
    "miss": asking.SORRY,
}


def figures(view: View[None], seat: int) -> list[PlateFigure]:
    return [asking.sets_figure("books", set_count(view, seat)), *cards_and_total(view, seat)]


def rank_key(view: View[None], seat: int) -> tuple[int, ...]:
    """Return a seat's score, counting any sets that are not yet on the score sheet."""
    unscored_sets = 0 if view.is_hand_over else set_count(view, seat)
    return (view.scores[seat] + unscored_sets,)


def deciding_cards(view: View[None], seat: int) -> Cards:
    """Return one card from each of a seat's sets."""
    return (view.pile(sets_pile(seat)) + view.pile(dealt_sets_pile(seat)))[::SET_SIZE]


SCOREBOARD = Scoreboard(figures, rank_key, deciding_cards)


def arrange(view: View[None], scene: Scene) -> None:
    seating = arrange_seats(view, scene.stage)
    show_seats(view, scene, seating, SCOREBOARD, picks=asking.rank_pick, askable=bool(view.moves))
    for seat, place in seating.places.items():
        piles = [(pile, view.pile(pile)) for pile in (dealt_sets_pile(seat), sets_pile(seat))]
        show_packets(scene, piles, place, SET_SIZE, "sets")
    if picked_rank := one_picked(scene.stage.picked, "rank"):
        _show_cards_to_ask_for(view, scene, seating.middle, picked_rank, seating.card_width * 1.1)
    else:
        _show_latest_ask(view, scene, seating.middle)


def _show_cards_to_ask_for(
    view: View[None], scene: Scene, middle: Box, picked_rank: str, card_width: float
) -> None:
    """Show a row of the cards of the picked rank that the player does not hold."""
    missing = [card for card in of_rank(picked_rank) if card not in view.hand]
    row = middle.centred((card_width + 20) * len(missing), middle.h).inset(0, 8)
    cells = row.columns(len(missing), 12)
    for index, (card, cell) in enumerate(zip(missing, cells, strict=True)):
        label = msg("Ask for {card:card}", card=card)
        scene.picture(f"wanted/{index}", card, cell.card(card_width), label, (f"want:{card}",))


def _show_latest_ask(view: View[None], scene: Scene, middle: Box) -> None:
    """Show the latest ask of this hand and its answer, on two signs side by side."""
    ask, answer = asking.latest_ask(view)
    if not ask:
        return
    # The signs are smaller for a player who is choosing the next ask.
    scale = 0.7 if view.moves and not scene.stage.is_large else 1
    area = middle.inset(4, 8).centred(max(270, 680 * scale), min(230 * scale, middle.w * 0.36))
    words = msg("{seat:who}, do you have {card:card}?", seat=ask.other, card=ask.cards[0])
    question = Remark(words, (CardFan(ask.cards), "?"), ("asking",), msg("Do you have it?"))
    reply = ANSWERS[answer.kind] if answer else asking.THINKING
    question_box, answer_box = area.cut_left(area.w * 0.57, scene.stage.gap)
    asking.show_remark(scene, "question", question_box, ask.seat, question)
    asking.show_remark(scene, "answer", answer_box, ask.other, reply)


def picks_for(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    return f"rank:{rank(move.card)}", f"want:{move.card}", f"seat:{move.number}"


def intended_move(view: View[None], picked: Picks) -> str | None:
    """Turn a tap on a seat with no cards into an ask, so that the rules can say why it fails."""
    seat = asking.picked_empty_seat(view, picked)
    if seat is not None:
        card = one_picked(picked, "want") or view.hand[0]
        return f"ask {seat} {card}"
    return None


def prompt(view: View[None], picked: Picks) -> Message:
    if card := one_picked(picked, "want"):
        return msg("Who has {card:card}? Tap their face.", card=card)
    if picked_rank := one_picked(picked, "rank"):
        return msg("Which {rank:rank} will you ask for?", rank=picked_rank)
    return msg("Tap a card to ask for another like it.")


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    intended_move=intended_move,
    prompt=prompt,
    scoreboard=SCOREBOARD,
    banner=asking.set_banner,
    hand_order="rank",
)
