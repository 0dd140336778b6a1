"""What Klondike's hints say."""

from game.words import Phrase

SAFE = Phrase("safe", "{card:card} can go up safely: no column will need it.")
UNCOVERS = Phrase("uncovers", "Moving {card:card} turns up a face-down card in column {number}.")
GOES_UP = Phrase("goes-up", "{card:card} is the next card for its foundation.")
IN_REACH = Phrase("in-reach", "{card:card} fits now, and that is one card fewer in the talon.")
MAKES_A_PLACE = Phrase(
    "makes-a-place", "Then {goal:card} can go on {card:card}, and a face-down card will turn up."
)
MAKES_A_GAP = Phrase("makes-a-gap", "This empties a column, ready for {goal:card}.")
EMPTIES = Phrase("empties", "Moving {card:card} empties a column for later.")
MORE_PLACES = Phrase("more-places", "Moving {card:card} leaves more places for the cards to come.")
TOWARDS_UNCOVERING = Phrase(
    "towards-uncovering",
    "This is a step towards moving {goal:card}, which will turn up a face-down card.",
)
TOWARDS_PLAYING = Phrase("towards-playing", "This is a step towards playing {goal:card}.")
FREES = Phrase("frees", "This frees {goal:card} to go up to its foundation.")
# A later hint sees further and may change the plan, so these promise nothing about it.
DRAW_TO_UNCOVER = Phrase(
    "draw-to-uncover", "Keep turning: {card:card} is coming, and can help to move {goal:card}."
)
DRAW_TO_PLAY = Phrase("draw-to-play", "Keep turning: {card:card} is coming, and can be played.")
DRAW_PAST = Phrase("draw-past", "{top:card} fits, but {card:card} is coming and looks more useful.")
LOOK = Phrase("look", "Draw to see something new: the stock has {count:#card} not seen yet.")
DRAW_ON = Phrase("draw-on", "Nothing needs to move yet, so see what comes next.")
LEAVE_TO_BUILD = Phrase(
    "leave-to-build",
    "{card:card} could go up, but then nothing could be built on it. Draw instead.",
)
LEAVE_UNCOVERED = Phrase(
    "leave-uncovered", "{card:card} fits, but would cover {host:card}, which can soon go up."
)
LEAVE_GAP = Phrase("leave-gap", "{card:card} fits, but an empty column is worth saving. Draw on.")
LEAVE_FOR_TWIN = Phrase(
    "leave-for-twin", "{card:card} fits, but {twin:card} may need that place on {host:card}."
)
LEAVE_FREE = Phrase(
    "leave-free", "{card:card} fits, but {host:card} could not go up from under it. Draw instead."
)
MUST_MOVE = Phrase("must-move", "{card:card} can move, so the rules allow no draw yet.")
SURE_WIN = Phrase("sure-win", "Every card has been seen, and this move leads to a sure win.")

NO_PROGRESS = Phrase("no-progress", "There is no move in sight that gets any further.")
NO_WAY_DOWN = Phrase(
    "no-way-down", "No moves can turn up another face-down card, so this game cannot be won."
)
NO_WAY_UP = Phrase("no-way-up", "No moves can get every card up, so this game cannot be won.")

FACE_DOWN_LEFT = Phrase("face-down-left", "Still face down in the columns: {count:#card}.")
STOCK_UNSEEN = Phrase("stock-unseen", "Not yet seen in the stock: {count:#card}.")
STOCK_KNOWN = Phrase(
    "stock-known", "The whole stock has been seen, and its top card is {card:card}."
)
