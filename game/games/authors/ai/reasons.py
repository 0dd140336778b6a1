"""Why a computer player of Authors asks as it does, and what it knows."""

from game.words import Phrase

MAKES_THE_SET = Phrase(
    "makes-the-set", "{seat:who} has {card:card}, and it is the last one needed for the set."
)
ALL_PLACED = Phrase(
    "all-placed",
    "{seat:who} has {card:card}. The other {card:ranks} are known too, so this set is safe.",
)
WAS_HANDED = Phrase("was-handed", "{seat:who} was handed {card:card} and still has it.")
NOBODY_ELSE = Phrase("nobody-else", "Nobody else can have {card:card}, so {seat:who} must.")
ASKED_FOR_ONE = Phrase(
    "asked-for-one",
    "{seat:who} asked for {card:a_rank}, so {seat:who} holds one. It may be {card:card}.",
)
FEW_PLACES = Phrase("few-places", "Only {seats:whom} can have {card:card}.")
CLOSE_TO_A_SET = Phrase(
    "close-to-a-set",
    "With {held} {card:ranks} in hand, the set is close. {seat:who} might have another.",
)
A_GUESS = Phrase("a-guess", "It is a guess: {seat:who} has {count:#card}, and may have this one.")
KEEPS_A_SECRET = Phrase(
    "keeps-a-secret",
    "{seat:who} has {card:card}, but that can wait: asking would give away the {card:rank} in this"
    " hand. {other:who} may have {wanted:card}.",
)

HAS = Phrase("has", "{seat:who} has {cards:cards}.")
HOLDS_ONE = Phrase("holds-one", "{seat:who} asked for {rank:a_rank}, and so holds one.")
LACKS = Phrase("lacks", "{seats:whom} cannot have {card:card}.")
