"""What every game stands on: cards, shuffles, piles, views, the record and saves."""

from game.core.deal import Deal, checked_deal
from game.core.game import DEAL, Game
from game.core.moves import IllegalMove, Move
from game.core.options import Option, Options, Value
from game.core.record import Record
from game.core.state import STOCK, Event, Score, State, hand, kind_of, number_of, shown
from game.core.table import Table
from game.core.view import View
