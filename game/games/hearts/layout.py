"""The layout of Hearts: the pass, and notices about the hearts, the queen and the jack."""

from collections.abc import Sequence

from game.core import Event, Move, View
from game.core.cards import Card, Cards, in_order, of_suit
from game.games.hearts import rules
from game.games.hearts.rules import JACK, PASS_SIZE, QUEEN, Facts
from game.kits.tricks.layout import (
    BROKEN,
    TRICK_PICK,
    UNBROKEN,
    Notice,
    intended_play,
    play_prompt,
    show_middle,
    show_players,
)
from game.kits.tricks.rules import cards_in, last_trick, trick_pile, won_pile
from game.scene import Box, CardFan, Icon, IconRow, Picks, Scene
from game.scene.bubbles_and_banners import Banner, SpeechBubble, latest_event
from game.scene.layout import Layout, MovePicks, all_picked, card_pick, only_move, target_pick
from game.scene.scoreboard import PlateFigure, Scoreboard, total_figure
from game.words import ContextMessage, Message, msg

PASS_PICK = target_pick("pass")
OPTIONS_WITH_NOTICES = ("break_hearts", "queen_of_spades", "jack_of_diamonds")


def figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    points = rules.net_points(view, seat)
    return [PlateFigure("broken", points, msg("{n:#point}", n=points)), *total_figure(view, seat)]


def rank_key(view: View[Facts], seat: int) -> tuple[int, ...]:
    # Once the hand is over, its points are already in the scores.
    unscored_points = 0 if view.is_hand_over else rules.net_points(view, seat)
    return (view.merit_of(view.scores[seat] + unscored_points),)


def deciding_cards(view: View[Facts], seat: int) -> Cards:
    """Return the scoring cards that a seat took: its hearts, then the queen, then the jack."""
    won = view.pile(won_pile(seat))
    cards = list(in_order(of_suit("H", won)))
    if view.options["queen_of_spades"] and QUEEN in won:
        cards.append(QUEEN)
    if rules.jack_bonus_in(won, view.options):
        cards.append(JACK)
    return tuple(cards)


SCOREBOARD = Scoreboard(figures, rank_key, deciding_cards, are_cards_penalties=True)


def arrange(view: View[Facts], scene: Scene) -> None:
    seating = show_players(view, scene, SCOREBOARD, rules.passed_pile)
    if rules.is_passing(view):
        if view.moves:
            _show_pass_button(view, scene, seating.middle)
        return
    # Every notice that may come up has a box, so that none of them moves when a suit is led.
    box_count = 4 if all(view.options[name] for name in OPTIONS_WITH_NOTICES) else 3
    show_middle(view, scene, seating, _notices(view, scene), box_count)


def _show_pass_button(view: View[Facts], scene: Scene, middle: Box) -> None:
    recipient = rules.pass_recipient(view, view.mover)
    chosen = all_picked(scene.stage.picked, "card")
    label = msg("Pass three cards to {seat:who}", seat=recipient)
    fans = [CardFan(chosen)] if chosen else []
    placeholders = [Icon("card", "spent")] * (PASS_SIZE - len(chosen))
    icons: IconRow = *fans, *placeholders, Icon("onward"), scene.stage.avatar(recipient)
    box = middle.centred(middle.w * 0.8, middle.h - 8).centred(360, middle.w * 0.36)
    scene.button(
        PASS_PICK,
        box.centred(box.w, 150).at_least(0, scene.stage.min_target),
        label,
        icons,
        ContextMessage("Pass", "give cards to another player"),
    )


def _notices(view: View[Facts], scene: Scene) -> list[Notice]:
    notices = []
    if view.options["break_hearts"]:
        notices.append(_hearts_broken_notice(view))
    if view.options["queen_of_spades"]:
        notices.append(_card_notice(view, scene, "queen", QUEEN))
    if view.options["jack_of_diamonds"]:
        notices.append(_card_notice(view, scene, "jack", JACK))
    return notices


def _hearts_broken_notice(view: View[Facts]) -> Notice:
    if view.facts.are_hearts_broken:
        return Notice("broken", msg("Hearts are broken"), (Icon("broken"),), BROKEN)
    icons = Icon("heart"), Icon("lock")
    return Notice("broken", msg("Hearts are not broken yet"), icons, UNBROKEN)


def _card_notice(view: View[Facts], scene: Scene, key: str, card: Card) -> Notice:
    """Return a notice that says whether a card is taken, in the current trick or still to come."""
    face = CardFan((card,))
    for seat in view.seats:
        if card in view.pile(won_pile(seat)):
            label = msg("{seat:who} has taken {card:card}", seat=seat, card=card)
            caption = ContextMessage("Taken", "the queen or the jack has been won")
            return Notice(key, label, (face, scene.stage.avatar(seat)), caption)
        if card in view.pile(trick_pile(seat)):
            label = msg("The {card:name} is in this trick", card=card)
            return Notice(key, label, (face, "!"), msg("In play"))
    label = msg("The {card:name} is still to come", card=card)
    return Notice(key, label, (face, "?"), msg("Not played"))


def speech_bubble(view: View[Facts], events: Sequence[Event]) -> SpeechBubble | None:
    """Return a bubble with the score of the trick that has just been taken, if it scores."""
    event = latest_event(events[-2:], "costly-trick", "jack")
    if event is None:
        return None
    if event.kind == "jack":
        signed_points = f"{event.number:+}".replace("-", "−")
        return SpeechBubble((CardFan((JACK,)), signed_points), is_won=True)
    return SpeechBubble((Icon("broken"), f"+{event.number}"), is_won=True)


def banner(view: View[Facts], events: Sequence[Event]) -> Banner | None:
    if moon := latest_event(events, "moon"):
        return Banner(msg("Shot the moon!"), (Icon("rocket"), Icon("moon")), moon.seat, seconds=1.8)
    if costly_trick := latest_event(events, "costly-trick"):
        taker = costly_trick.seat
        cards = tuple(cards_in(last_trick(view)))
        if QUEEN in cards and view.options["queen_of_spades"]:
            return Banner(msg("The queen!"), (CardFan((QUEEN,)), "+13"), taker, is_good=False)
        if costly_trick.number == view.players:
            return Banner(msg("All hearts!"), (CardFan(cards),), taker, is_good=False)
    if jack := latest_event(events, "jack"):
        return Banner(msg("The jack!"), (CardFan((JACK,)), "−10"), jack.seat)
    if latest_event(events, "hearts-broken"):
        return Banner(msg("Hearts are broken!"), (Icon("broken"),), seconds=0.9)
    return None


def picks_for(view: View[Facts], move: Move, people: frozenset[int]) -> Picks:
    target = PASS_PICK if move.verb == "pass" else TRICK_PICK
    return (*map(card_pick, move.cards), target)


def obvious_move(view: View[Facts], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the play of the picked card. A pass is never obvious: it waits for its button."""
    return None if rules.is_passing(view) else only_move(view, picked, moves)


def intended_move(view: View[Facts], picked: Picks) -> str | None:
    return None if rules.is_passing(view) else intended_play(view, picked)


def prompt(view: View[Facts], picked: Picks) -> Message:
    if rules.is_passing(view):
        missing = PASS_SIZE - len(picked)
        return msg("Choose {n:#card} to pass.", n=missing) if missing else msg("Now tap Pass.")
    return play_prompt(view)


def max_picks(view: View[Facts], kind: str) -> int:
    return PASS_SIZE if kind == "card" and rules.is_passing(view) else 1


LAYOUT = Layout(
    arrange=arrange,
    picks_for=picks_for,
    obvious_move=obvious_move,
    intended_move=intended_move,
    prompt=prompt,
    max_picks=max_picks,
    scoreboard=SCOREBOARD,
    speech_bubble=speech_bubble,
    banner=banner,
    dims_unplayable=True,
)
