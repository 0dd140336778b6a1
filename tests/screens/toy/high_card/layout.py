from game.core.state import STOCK, shown
from game.scene.layout import Layout, card_pick
from game.scene.scoreboard import ON_POINTS
from game.scene.seating import seat_round, show_seats
from game.words.message import msg


def arrange(view, scene):
    seating = seat_round(view, scene.stage)
    show_seats(view, scene, seating, ON_POINTS)
    width = seating.card_width
    box = seating.middle.centred(width, width * 1.4).moved(-width * view.players / 2, 0)
    for place, pile in enumerate([STOCK, *map(shown, view.seats)]):
        scene.stack(pile, view.pile(pile), box.moved(place * width, 0), msg("pile"))


LAYOUT = Layout(
    picture="AS",
    arrange=arrange,
    picks=lambda view, move, people: (card_pick(move.cards[0]),),
    prompt=lambda view, picked: msg("Lay a card."),
)
