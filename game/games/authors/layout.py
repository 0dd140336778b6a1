"""Authors on the felt: pick a rank, a card and a player, and hear the answer."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import BACK, Card, Cards, of_rank, rank
from game.games.authors.rules import asked_sets, dealt_sets, sets_of
from game.scene import Box, CardFan, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, latest_event
from game.scene.icons import IconRowPart
from game.scene.layout import Layout, one_picked
from game.scene.scoreboard import PlateFigure, Scoreboard, cards_and_total
from game.scene.seats.hand_seating import arrange_seats, show_packets, show_seats
from game.words import Message, msg


def figures(view: View[None], seat: int) -> list[PlateFigure]:
    sets = sets_of(view, seat)
    return [PlateFigure("books", sets, msg("{n:#set}", n=sets)), *cards_and_total(view, seat)]


def merit(view: View[None], seat: int) -> tuple[int, ...]:
    return (view.scores[seat] + (0 if view.is_hand_over else sets_of(view, seat)),)


def one_of_each_set(view: View[None], seat: int) -> Cards:
    return (view.pile(asked_sets(seat)) + view.pile(dealt_sets(seat)))[::4]


BOARD = Scoreboard(figures, merit, one_of_each_set)


def arrange(view: View[None], scene: Scene) -> None:
    seating = arrange_seats(view, scene.stage)

    def rank_pick(place: int, card: Card) -> Picks:
        return () if card == BACK else (f"rank:{rank(card)}",)

    show_seats(view, scene, seating, BOARD, picks=rank_pick, askable=bool(view.moves))
    for seat, place in seating.places.items():
        piles = [(pile, view.pile(pile)) for pile in (dealt_sets(seat), asked_sets(seat))]
        show_packets(scene, piles, place, 4, "sets")
    if wanted := one_picked(scene.stage.picked, "rank"):
        _offer_cards(view, scene, seating.middle, wanted, seating.card_width * 1.3)
    else:
        _show_talk(view, scene, seating.middle)


def _offer_cards(view: View[None], scene: Scene, middle: Box, wanted: str, width: float) -> None:
    missing = [card for card in of_rank(wanted) if card not in view.hand]
    row = middle.centred((width + 20) * len(missing), middle.h).inset(0, 8)
    for place, (card, cell) in enumerate(zip(missing, row.columns(len(missing), 12), strict=True)):
        label = msg("Ask for {card:card}", card=card)
        scene.picture(f"wanted/{place}", card, cell.card(width), label, (f"want:{card}",))


def _show_talk(view: View[None], scene: Scene, middle: Box) -> None:
    def say(key: str, box: Box, seat: int, words: Message, mood: str, *rebus: IconRowPart) -> None:
        label = msg("{seat:who}: {words}", seat=seat, words=words)
        text = msg("Do you have it?") if mood == "asking" else words
        rebus = (scene.stage.avatar(seat), *rebus)
        scene.add(key, "sign", box, label, text=text, icons=rebus, marks=("talk", mood))

    heard = [event for event in view.history[-5:] if event.kind in ("ask", "give", "miss", "dealt")]
    asks = [place for place, event in enumerate(heard) if event.kind == "ask"]
    if not asks or view.is_hand_over or heard[-1].kind == "dealt":
        return
    ask, *answers = heard[asks[-1] :]
    scale = 0.62 if view.moves else 1  # it is old news to the one who is choosing the next ask
    area = middle.inset(4, 8).centred(max(270, 680 * scale), min(230 * scale, middle.w * 0.36))
    question, answer = area.cut_left(area.w * 0.57, scene.stage.gap)
    words = msg("{seat:who}, do you have {card:card}?", seat=ask.other, card=ask.cards[0])
    say("question", question, ask.seat, words, "asking", CardFan(ask.cards), "?")
    if not answers:
        say("answer", answer, ask.other, msg("Let me see…"), "waiting")
    elif answers[0].kind == "give":
        say("answer", answer, ask.other, msg("Yes, here it is."), "yes", Icon("yes", "right"))
    else:
        say("answer", answer, ask.other, msg("No, sorry!"), "no", Icon("shrug"))


def splash(view: View[None], events: Sequence[Event]) -> Banner | None:
    made = latest_event(events, "set")
    return made and Banner(msg("A set!"), (CardFan(made.cards),), made.seat)


def picks(view: View[None], move: Move, people: frozenset[int]) -> Picks:
    return f"rank:{rank(move.card)}", f"want:{move.card}", f"seat:{move.number}"


def meant(view: View[None], picked: Picks) -> str | None:
    seat, card = one_picked(picked, "seat"), one_picked(picked, "want")
    if seat and not view.hand_of(int(seat)):
        return f"ask {seat} {card or view.hand[0]}"
    return None


def prompt(view: View[None], picked: Picks) -> Message:
    if card := one_picked(picked, "want"):
        return msg("Who has {card:card}? Tap their face.", card=card)
    if wanted := one_picked(picked, "rank"):
        return msg("Which {rank:rank} will you ask for?", rank=wanted)
    return msg("Tap a card to ask for another like it.")


LAYOUT = Layout(
    shelf_cards="QC QD QS QH",
    emblem="books",
    colour="mint",
    arrange=arrange,
    picks_for=picks,
    intended_move=meant,
    prompt=prompt,
    scoreboard=BOARD,
    banner=splash,
    hand_order="rank",
)
