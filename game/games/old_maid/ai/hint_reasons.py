"""The text of the reasons that a computer player of Old Maid gives for a move."""

from game.words import ReasonTemplate

MAKES_A_PAIR = ReasonTemplate("makes-a-pair", "{cards:cards} make a pair of {cards:ranks}.")
ANY_CARD = ReasonTemplate(
    "any-card", "{seat:who} mixes the cards before one is taken, so any will do: it is all luck."
)
