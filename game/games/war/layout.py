"""War on the felt: the piles face each other, and their cards meet in the middle."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import Cards, rank
from game.games.war.rules import ASIDE, Facts, laid_pile, pile, still_in
from game.scene import CARD_RATIO, Box, Icon, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, pile_pick
from game.scene.seats.pile_seating import most_cards_scoreboard, show_piles
from game.words import ContextMessage, Message, msg

RECENT = 64  # events: a whole pack may be gathered after the last card is turned up
WARS = {1: msg("War!"), 2: msg("Double war!"), 3: msg("Triple war!")}


def last_turned(view: View[Facts], seat: int) -> Cards:
    turned = latest_event([it for it in view.history[-RECENT:] if it.seat == seat], "turn-up")
    return turned.cards if turned else ()


def deciding(view: View[Facts], seat: int) -> Cards:
    """The seat's last card, unless the game was cut short and so decided by the count."""
    return last_turned(view, seat) if len(still_in(view)) < 2 else ()


BOARD = most_cards_scoreboard(pile, deciding)


def arrange(view: View[Facts], scene: Scene) -> None:
    stage = scene.stage
    tapping = () if view.outcome else _tapping(view, stage.people)
    awaited = [seat for seat in tapping if pile_pick(pile(seat)) not in stage.picked]
    middle = show_piles(view, scene, BOARD, pile, awaited)
    banner, field = middle.centred(middle.w, 470).cut_bottom(min(60, max(28, middle.h * 0.14)), 6)
    if (wars := view.facts.wars) and not view.outcome:
        scene.notice("war", banner.inset(36, 0), _cry(wars), (Icon("swords"),) * min(wars, 4))
    elif rounds := view.options.number("short_game"):
        words = msg("Round {n} of {all}", n=min(rounds, view.facts.rounds + 1), all=rounds)
        scene.note("round", banner.inset(36, 0), words)
    aside = stage.mirrored_for_hand(banner.cut_right(32)[0].card(30))
    scene.stack(ASIDE, view.pile(ASIDE), aside, msg("Set aside"), empty=None)
    cells = field.centred(330 * view.players, field.h).columns(view.players, stage.gap)
    for seat, cell in zip(view.clockwise_from(stage.near_seat), cells[::-1], strict=True):
        _show_front(view, scene, seat, stage.mirrored_for_hand(cell))


def _cry(wars: int) -> Message:
    return WARS.get(wars, msg("War number {n}!", n=wars))


def _show_front(view: View[Facts], scene: Scene, seat: int, cell: Box) -> None:
    laid = view.facts.laid[seat] if view.facts.laid else ""
    at = cell.card(min(230, cell.w * 0.84, cell.h / CARD_RATIO * 0.9) * (0.78 if laid[1:] else 1))
    if not laid:
        scene.spot(f"front.{seat}", at, "")
        _show_last_round(view, scene, seat, at)
    gaps = max(1, len(laid) - 1)
    dx, dy = min(at.w * 0.3, (cell.w - at.w) / gaps), min(at.h * 0.24, (cell.h - at.h) / gaps)
    first = at.moved(-dx * (len(laid) - 1) / 2, -dy * (len(laid) - 1) / 2)
    for order, way in enumerate(laid):
        source = laid_pile(seat, way)
        place = laid[:order].count(way)
        card = view.pile(source)[place]
        label = msg("{card:name}, laid by {seat:who}", card=card, seat=seat)
        at = first.moved(order * dx, order * dy)
        scene.card(source, place, card, at, label=label, layer=order)
    scene.owner_badge(f"front.{seat}", seat, at)


def _show_last_round(view: View[Facts], scene: Scene, seat: int, spot: Box) -> None:
    """The card that this seat last turned up, for anyone who blinked. The winner is larger."""
    if any(view.facts.laid) or not view.pile(pile(seat)) or not (cards := last_turned(view, seat)):
        return
    win = latest_event(view.history[-RECENT:], "win", "last-in")
    has_won = win is not None and win.seat == seat
    is_low_ace = rank(cards[0]) == "A" and view.options["aces"] == "low"
    verdict = (
        ContextMessage("Won", "a card in a round of War")
        if has_won
        else msg("Ace is low")
        if is_low_ace
        else ContextMessage("Lost", "a card in a round of War")
    )
    label = msg("{seat:who} last turned up {card:card}. {verdict}.")
    label = label.with_args(seat=seat, card=cards[0], verdict=verdict)
    at, marks = spot.card(spot.w * (0.86 if has_won else 0.6)), ("won" if has_won else "beaten",)
    angle = 0 if has_won else -7
    scene.add(
        f"last/{seat}", "picture", at, label, face=cards[0], angle=angle, marks=marks, layer=1
    )
    if is_low_ace and at.w > 70:
        scene.tag(f"last.{seat}", at.cut_bottom(22)[0].moved(0, 16), verdict.render())


def remark(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    win = None if any(view.facts.laid) else latest_event(events[-3:], "put-under")
    return win and SpeechBubble((Icon("cards"), f"+{len(win.cards)}"), is_won=True)


def splash(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if view.outcome and len(view.outcome.winners) == 1:
        return Banner(msg("Victory!"), (Icon("trophy"),), view.outcome.winners[0])
    if war := latest_event(events, "war", "double-war", "another-war"):
        return Banner(_cry(war.number), (Icon("swords"),) * min(war.number, 3), seconds=1.1)
    return None


def _tapping(view: View[Facts], people: frozenset[int]) -> list[int]:
    return [seat for seat in still_in(view) if seat in people]


def picks(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    return tuple(pile_pick(pile(seat)) for seat in _tapping(view, people))


def prompt(view: View[Facts], picked: Picks) -> Message:
    if picked:
        return msg("Now the others: tap your piles.")
    if view.facts.wars:
        return msg("Tap your pile to fight the war!")
    return msg("Tap your pile to turn a card.")


LAYOUT = Layout(
    shelf_cards="KC ?? KD",
    emblem="swords",
    colour="orange",
    arrange=arrange,
    picks_for=picks,
    prompt=prompt,
    max_picks=lambda view, kind: view.players,
    needs_person=lambda view, people: bool(_tapping(view, people)),
    scoreboard=BOARD,
    speech_bubble=remark,
    banner=splash,
    is_simultaneous=True,
    can_repeat=lambda view, move: True,
)
