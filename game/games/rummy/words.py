"""What players of Rummy read."""

from game.words import HouseRule, Phrase, Words, msg

WORDS = Words(
    name=msg("Rummy"),
    line=msg("Make sets and runs, and be the first to lay down every card."),
    events={
        "turn-up": msg("{seat:who} turned up {cards:card} to start the discards."),
        "draw": msg("{seat:who} drew {cards:card} from the stock."),
        "take": msg("{seat:who} took {cards:card} from the discards."),
        "set": msg("{seat:who} melded {cards:cards}."),
        "run": msg("{seat:who} melded a run of {number} {cards:suits}, from the {cards:rank} up."),
        "layoff": msg("{seat:who} laid off {cards:card} on meld {number}."),
        "discard": msg("{seat:who} discarded {cards:card}."),
        "turnover": msg("{seat:who} turned the discards over to make a new stock."),
        "reshuffle": msg("{seat:who} shuffled it."),
        "out": msg("{seat:who} went out."),
        "rummy": msg("{seat:who} went rummy: out in one turn, for double points!"),
        "no-score": msg("The stock ran out for the fourth time, so nobody scored."),
        "shown": msg("{seat:who} was left with {cards:cards}, worth {number:#point}."),
    },
    moves={
        "draw": msg("Draw from the stock."),
        "take": msg("Take the top discard."),
        "meld CARD…": msg("Meld {cards:cards}."),
        "layoff CARD MELD": msg("Lay off {cards:card} on meld {number}."),
        "discard CARD": msg("Discard {cards:card}."),
    },
    house_rules={
        "target": HouseRule(msg("Points to win"), any_other=msg("{n:#point}")),
        "hands": HouseRule(
            msg("End of the match"),
            {0: msg("When someone has the points to win")},
            msg("After {n:#hand}"),
        ),
        "aces": HouseRule(
            msg("Aces"), {"low": msg("Low only"), "either": msg("High or low, and they count 11")}
        ),
        "one_meld": HouseRule(msg("Only one meld a turn")),
        "meld_first": HouseRule(msg("Meld before you lay off")),
        "reshuffle": HouseRule(msg("Shuffle the new stock")),
        "must_discard": HouseRule(msg("Go out only with a discard")),
    },
    goal=lambda options: (
        msg("The most points after hand {n} win.", n=options["hands"])
        if options["hands"]
        else msg("The first to {n:#point} wins.", n=options["target"])
    ),
)

ALREADY_DRAWN = Phrase(
    "already-drawn", "You have had your card for this turn. Meld if you can, then discard."
)
DRAW_FIRST = Phrase("draw-first", "First draw from the stock, or take the top discard.")
JUST_TAKEN = Phrase("just-taken", "You have just taken {card:card}. Discard a different card.")
CARD_TWICE = Phrase("card-twice", "A card can be in a meld only once.")
TOO_FEW = Phrase("too-few", "A meld needs at least three cards.")
NO_MELD = Phrase(
    "no-meld", "A meld is cards that match, like 7, 7, 7, or a run in one suit, like 4, 5, 6."
)
GAP = Phrase("gap", "The cards of a run must follow one another with no gaps, like 4, 5, 6.")
ACES_ARE_LOW = Phrase("aces-are-low", "An ace goes before the 2, not after the king.", "aces")
ROUND_THE_CORNER = Phrase("round-the-corner", "A run cannot go round from king to ace to 2.")
ONE_MELD = Phrase(
    "one-meld", "You have melded once this turn. Keep this one for later.", "one_meld"
)
NO_MELDS_YET = Phrase("no-melds-yet", "There is no meld on the table to add to yet.")
NO_SUCH_MELD = Phrase("no-such-meld", "There is no meld {number} on the table.")
SET_IS_FULL = Phrase("set-is-full", "That set is full: it has all four {cards:ranks}.")
OTHER_RANK = Phrase("other-rank", "Only {cards:a_rank} can join a set of {cards:ranks}.")
OTHER_SUIT = Phrase("other-suit", "Only a {cards:suit} can join a run of {cards:suits}.")
NOT_NEXT = Phrase("not-next", "{card:card} does not come next at either end of that run.")
MELD_FIRST = Phrase("meld-first", "Lay down a meld of your own before you lay off.", "meld_first")
KEEP_A_DISCARD = Phrase(
    "keep-a-discard", "You can go out only with a discard, so keep one card for it.", "must_discard"
)
KEEP_ANOTHER = Phrase(
    "keep-another",
    "You can go out only with a discard, and you have just taken {card:card}. Keep another card.",
    "must_discard",
)
STRANDED = Phrase(
    "stranded",
    "That would leave you only {card:card}. You have just taken it, so you cannot discard it. "
    "Keep another card to discard.",
)

CARDS_LEFT = Phrase("cards-left", "cards left by {seat:who}")
GOING_RUMMY = Phrase("going-rummy", "doubled for going rummy")
