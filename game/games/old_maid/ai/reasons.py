"""Why a computer player of Old Maid moves as it does."""

from game.words import Phrase

MAKES_A_PAIR = Phrase("makes-a-pair", "{cards:cards} make a pair of {cards:ranks}.")
ANY_CARD = Phrase(
    "any-card", "{seat:who} mixes the cards before one is taken, so any will do: it is all luck."
)
