"""Both hands laid out at the end: melds apart, with the lay-offs and the deadwood marked."""

from game.core import STOCK, View, shown
from game.games.gin_rummy.rules import Facts
from game.kits.melds.hand_layout import MELDED
from game.kits.melds.pile_layout import card_box, meld_boxes, show_meld, show_spread
from game.kits.melds.sets_and_runs import hand_points
from game.kits.melds.turns import DISCARDS, meld_pile, melds_of
from game.scene import MIN_TARGET, Box, Icon, IconRow, Scene, card_name
from game.scene.scoreboard import PlateFigure, Scoreboard
from game.scene.seats.seat_places import plate_height
from game.words import msg

MAX_CARD_WIDTH = 170
BUTTON_ROOM = 280


def plate_figures(view: View[Facts], seat: int) -> list[PlateFigure]:
    """A hand always has ten cards, so they are not counted."""
    total = view.scores[seat]
    figures = [PlateFigure("total", total, msg("total {n}", n=total))]
    if seat == view.facts.knocker:
        figures.insert(0, PlateFigure("door", None, msg("knocked")))
    return figures


SCOREBOARD = Scoreboard(figures=plate_figures, are_cards_penalties=True)


def is_laid_out(view: View[Facts]) -> bool:
    return not any(map(view.hand_of, view.seats))


def show_deadwood(scene: Scene, seat: int, box: Box, points: int, after: int | None = None) -> None:
    """Show a sign of what a seat's deadwood counts, with what it would count after a discard."""
    icons: IconRow = Icon("wood"), str(points)
    label = msg("{seat:who} has {number:#point} of deadwood.", seat=seat, number=points)
    if after is not None:
        icons = *icons, Icon("onward"), str(after)
        label = msg("That discard leaves {n:#point} of deadwood.", n=after)
    scene.add(f"deadwood.{seat}", "sign", box, label, text=msg("Deadwood"), icons=icons, layer=65)


def arrange(view: View[Facts], scene: Scene) -> None:
    """Give each seat half of the felt. Between them go the score and the page's own button."""
    stage, felt = scene.stage, scene.stage.felt
    score_height = max(30 if stage.is_narrow else MIN_TARGET, min(felt.h * 0.09, 70))
    between_height = score_height + 8 + (stage.min_target + 6 if stage.is_narrow else 0)
    far, rest = felt.cut_top((felt.h - between_height) / 2)
    between, near = rest.cut_top(between_height)
    scene.hand_box = near.moved(0, 10)  # The page puts its button just above this box.
    _show_seat(view, scene, stage.near_seat, near)
    _show_seat(view, scene, view.left_of(stage.near_seat), far)
    for pile in (STOCK, DISCARDS):
        scene.hide_under_plate(pile, view.pile(pile), between)
    score_box, _ = between.inset(0, 3).cut_top(score_height)
    if felt.w > 3 * BUTTON_ROOM:
        score_box = score_box.inset(BUTTON_ROOM, 0)
    elif not stage.is_narrow:
        score_box, _ = score_box.cut_left(felt.w - BUTTON_ROOM)
    _show_score(view, scene, score_box)


def _show_seat(view: View[Facts], scene: Scene, seat: int, area: Box) -> None:
    stage, height = scene.stage, plate_height(scene.stage)
    is_near = seat == stage.near_seat
    if stage.width > stage.height * 1.15:
        column, cards_area = area.cut_left(height * 2.9, stage.gap)
        plate, sign = column.centred(column.w, 2 * height + 18).cut_top(height, 6)
    else:
        cut = area.cut_bottom if is_near else area.cut_top
        strip, cards_area = cut(max(height, 54), stage.gap)
        plate, sign = strip.centred(height * 7, strip.h).cut_left(height * 3.4, stage.gap)
        plate = plate.centred(plate.w, height)
    is_ahead = seat in SCOREBOARD.leaders(view)
    bubble_side = "up" if is_near else "down"
    SCOREBOARD.show_plate(view, scene, seat, plate, bubble_side, in_turn=False, is_ahead=is_ahead)
    show_deadwood(scene, seat, sign, hand_points(view.pile(shown(seat)), view.options))
    _show_cards(view, scene, seat, cards_area.inset(0, 5))


def _show_cards(view: View[Facts], scene: Scene, seat: int, area: Box) -> None:
    owners, deadwood = view.facts.meld_owners, view.pile(shown(seat))
    melds = {number: meld for number, meld in melds_of(view).items() if owners[number - 1] == seat}
    sizes = [len(cards) for cards in (*melds.values(), deadwood) if cards]
    boxes = meld_boxes(sizes, area, MAX_CARD_WIDTH)
    for (number, meld), box in zip(melds.items(), boxes, strict=False):
        show_meld(scene, number, meld, box, marks=(MELDED,))
        for index, card in enumerate(meld):
            if card in view.facts.laid_off:
                place = f"{meld_pile(number)}/{index}"
                scene.owner_badge(place, view.left_of(seat), card_box(box, index))
    if deadwood:
        label = msg("Deadwood: {cards:commas}", cards=[*map(card_name, deadwood)])
        show_spread(scene, shown(seat), deadwood, boxes[-1], label, marks=("deadwood",))
        last = card_box(boxes[-1], len(deadwood) - 1)
        size = max(20, last.w * 0.45)
        badge = Box(boxes[-1].x, last.bottom - size, size, size)
        scene.add(f"{shown(seat)}/wood", "art", badge, icons=(Icon("wood"),), layer=70)


def _show_score(view: View[Facts], scene: Scene, box: Box) -> None:
    """Show the sum that gives the hand's score, such as 23 − 4 = 19."""
    scores = view.sheet[-1] if view.is_hand_over else ()
    if not scores:
        return
    difference, *bonuses = scores
    winner, points = difference.seat, sum(score.points for score in scores)
    more, less = difference.reason.args["more"], difference.reason.args["less"]
    terms = f"{more} − {less}" if less else f"{more}"
    terms += "".join(f" + {bonus.points}" for bonus in bonuses)
    label = msg("{seat:who} scored {n:#point}.", seat=winner, n=points)
    icons = scene.stage.avatar(winner), f"{terms} = {points}"
    scene.notice("score", box, label, icons, "over")
