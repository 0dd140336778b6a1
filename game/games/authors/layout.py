"""Authors on the felt: pick a rank, a card and a player, and hear the answer."""

from game.core import Move, View
from game.core.cards import BACK, Card, of_rank, rank
from game.games.authors.rules import asked_sets, dealt_sets, sets_of
from game.scene import Box, Picks, Scene
from game.scene.layout import Layout, one_picked
from game.scene.seating import held, points, seat_round, show_packets, show_seats
from game.words import Message, msg


def arrange(view: View[None], scene: Scene) -> None:
    seating = seat_round(view, scene.stage)

    def detail(seat: int) -> list[Message | None]:
        sets = msg("{n:#set}", n=n) if (n := sets_of(view, seat)) else None
        return [held(view, seat), sets, points(view, seat)]

    def rank_pick(place: int, card: Card) -> Picks:
        return () if card == BACK else (f"rank:{rank(card)}",)

    show_seats(view, scene, seating, detail, picks=rank_pick, askable=bool(view.moves))
    for seat, place in seating.places.items():
        piles = [(pile, view.pile(pile)) for pile in (dealt_sets(seat), asked_sets(seat))]
        show_packets(scene, piles, place.side, 4, face_down=True)
    if wanted := one_picked(scene.stage.picked, "rank"):
        _offer_cards(view, scene, seating.middle, wanted, seating.card_width)
    else:
        _show_talk(view, scene, seating.middle)


def _offer_cards(view: View[None], scene: Scene, middle: Box, wanted: str, width: float) -> None:
    missing = [card for card in of_rank(wanted) if card not in view.hand]
    row = middle.centred((width + 14) * len(missing), middle.h)
    for place, (card, cell) in enumerate(zip(missing, row.columns(len(missing), 8), strict=True)):
        label = msg("Ask for {card:card}", card=card)
        scene.picture(f"wanted/{place}", card, cell.card(width), label, (f"want:{card}",))


def _show_talk(view: View[None], scene: Scene, middle: Box) -> None:
    talk = [event for event in view.history[-5:] if event.kind in ("ask", "give", "miss", "dealt")]
    asks = [place for place, event in enumerate(talk) if event.kind == "ask"]
    if not asks or view.is_hand_over or talk[-1].kind == "dealt":
        return
    (ask, *answers), area = talk[asks[-1] :], middle.centred(520, 210)
    card, speech = area.cut_left(min(area.w * 0.24, area.h / 1.4), 10)
    scene.picture("asked", ask.cards[0], card.card(scene.stage.height / 5.5), "")
    question, answer = speech.rows(2, 12)
    words = msg("{seat:who}, do you have {card:card}?", seat=ask.other, card=ask.cards[0])
    scene.bubble("question", question, ask.seat, words)
    if answers:
        has_it = answers[0].kind == "give"
        words, mood = (msg("Yes, here it is."), "yes") if has_it else (msg("No, sorry!"), "no")
        scene.bubble("answer", answer.cut_right(answer.w * 0.8)[0], ask.other, words, mood)


def picks(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    return f"rank:{rank(move.card)}", f"want:{move.card}", f"seat:{move.number}"


def meant(view: View[None], picked: Picks) -> str | None:
    seat, card = one_picked(picked, "seat"), one_picked(picked, "want")
    if seat and not view.hand_of(int(seat)):
        return f"ask {seat} {card or view.hand[0]}"
    return None


def prompt(view: View[None], picked: Picks) -> Message:
    if card := one_picked(picked, "want"):
        return msg("Who has {card:card}? Tap their name.", card=card)
    if wanted := one_picked(picked, "rank"):
        return msg("Which {rank:rank} will you ask for?", rank=wanted)
    return msg("Tap a card to ask for another like it.")


LAYOUT = Layout(
    picture="QC QD QS QH",
    emblem="books",
    colour="teal",
    arrange=arrange,
    picks=picks,
    meant=meant,
    prompt=prompt,
    order="rank",
    has_levels=True,
)
