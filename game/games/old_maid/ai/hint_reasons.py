"""Why a computer player of Old Maid moves as it does."""

from game.words import ReasonTemplate

MAKES_A_PAIR = ReasonTemplate("makes-a-pair", "{cards:cards} make a pair of {cards:ranks}.")
ANY_CARD = ReasonTemplate(
    "any-card", "{seat:who} mixes the cards before one is taken, so any will do: it is all luck."
)
