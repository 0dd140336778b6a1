"""The reasons that the hints of Aces Up give, and the deductions that they report."""

from game.words import ReasonTemplate

BEATEN = ReasonTemplate("beaten", "{higher:card} is higher, so {card:card} can go.")
BEATEN_AND_GAP = ReasonTemplate(
    "beaten-and-gap", "{higher:card} is higher, so {card:card} can go and leave a column empty."
)
WINS = ReasonTemplate(
    "wins", "Moving {card:card} leads to a win with the cards already on the table."
)
UNCOVERS_A_DISCARD = ReasonTemplate(
    "uncovers-a-discard", "Moving {card:card} uncovers {under:card}, which can then be discarded."
)
UNCOVERS_A_BEATER = ReasonTemplate(
    "uncovers-a-beater", "Moving {card:card} uncovers {under:card}, which beats {lower:card}."
)
STARTS_A_CHAIN = ReasonTemplate(
    "starts-a-chain", "Moving {card:card} starts a run of moves that clears {count:#card}."
)
ACE_TO_GAP = ReasonTemplate(
    "ace-to-gap", "An ace never leaves the table, so moving {card:card} frees the cards under it."
)
ONLY_MOVER = ReasonTemplate(
    "only-mover", "{card:card} is the only card that can fill the empty column."
)
BEST_LAST_CHANCE = ReasonTemplate(
    "best-last-chance",
    "Moving {card:card} wins about {percent} times in 100, counting every order of the last cards.",
)
BEST_OUTLOOK = ReasonTemplate(
    "best-outlook",
    "Moving {card:card} uncovers {under:card}, and leaves the columns that look easiest to clear.",
)
NOTHING_BETTER = ReasonTemplate(
    "nothing-better", "Moving {card:card} uncovers {under:card}, and no other move looks better."
)
DRAW = ReasonTemplate(
    "time-to-draw", "Nothing can be discarded or moved, so a new card fills the gap."
)
DEAL = ReasonTemplate("time-to-deal", "Nothing can be discarded or moved, so it is time to deal.")
NO_FURTHER = ReasonTemplate("no-further", "The stock is empty, and no move can clear another card.")

ACES_TO_COME = ReasonTemplate("aces-to-come", "The stock still holds {cards:cards}.")
ACES_ARE_OUT = ReasonTemplate("aces-are-out", "All four aces are on the table.")
LAST_CARDS = ReasonTemplate("last-cards", "All that is left in the stock is {cards:cards}.")
ONLY_THE_ACE = ReasonTemplate("only-the-ace", "Only the ace of its suit can beat {card:card} now.")
