"""The text of Crazy Eights: its events, moves, house rules, refusals and results."""

from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg
from game.words.common import DREW

WORDS = GameWords(
    events={
        "starter": msg("{seat:who} turned up {cards:card}."),
        "play": msg("{seat:who} played {cards:card}."),
        "name": msg("{seat:who} named {suit:suits}."),
        "draw": DREW,
        "penalty": msg("{seat:who} had to take {cards:card}."),
        "debt": msg("{other:who} must play a 2 or take {number:#card}."),
        "paid": msg("{seat:who} took {number:#card} and missed a turn."),
        "skip": msg("{seat:who} missed a turn."),
        "reverse": msg("{seat:who} sent the play the other way round."),
        "reshuffle": msg("{seat:who} shuffled the discards to make a new stock."),
        "pass": msg("{seat:who} could not play, and passed."),
        "blocked": msg("Nobody could play, so the game was blocked."),
        "out": msg("{seat:who} went out."),
        "show": msg("{seat:who} was left with {cards:cards}."),
    },
    moves={
        "play CARD": msg("Play {cards:card}."),
        "play CARD SUIT": msg("Play {cards:card} and name {letter:suits}."),
        "draw": msg("Draw from the stock."),
        "pass": msg("Pass."),
    },
    house_rules={
        "free_draw": HouseRuleWords(msg("Draw even if you could play")),
        "draw_limit": HouseRuleWords(
            msg("Drawing in one turn"), {0: msg("As many as it takes")}, msg("{n:#card} at most")
        ),
        "reshuffle": HouseRuleWords(msg("Shuffle the discards into a new stock")),
        "seven_cards": HouseRuleWords(msg("Seven cards each for two players")),
        "action_cards": HouseRuleWords(msg("Action cards: draw two, skip and reverse")),
        "target": HouseRuleWords(
            msg("End of the match"),
            {0: msg("After one hand, with no score")},
            msg("When someone reaches {n}"),
        ),
        "stack_twos": HouseRuleWords(msg("Twos stack: answer a 2 with another")),
    },
    goal=lambda options: msg("The first to {n:#point} wins.", n=options["target"]),
)

# These reasons say why a move is refused.
NO_MATCH = ReasonTemplate(
    "no-match",
    "{card:card} does not match {top:card}. Play a {top:suit}, {top:a_rank} or an eight.",
)
NOT_THE_SUIT = ReasonTemplate(
    "not-the-suit", "That eight stands for {suit:suits}. Play a {suit:suit} or another eight."
)
ONLY_A_TWO = ReasonTemplate(
    "only-a-two", "Only a 2 can answer a 2. Play one, or take {count:#card}."
)
DRAW_THE_DEBT = ReasonTemplate(
    "draw-the-debt", "You cannot pass after a 2. Play another, or take {count:#card}."
)
NAME_A_SUIT = ReasonTemplate(
    "name-a-suit", "An eight is wild. Choose the suit that must come next."
)
ONLY_EIGHTS_NAME = ReasonTemplate("only-eights-name", "Only an eight lets you choose the suit.")
LAST_EIGHT = ReasonTemplate(
    "last-eight", "That is your last card, so it needs no suit. Just play it!"
)
PLAY_BEFORE_DRAWING = ReasonTemplate(
    "play-before-drawing", "You can play {card:card}, so you may not draw.", "free_draw"
)
PLAY_BEFORE_PASSING = ReasonTemplate(
    "play-before-passing", "You can play {card:card}, so you may not pass."
)
DRAW_BEFORE_PASSING = ReasonTemplate(
    "draw-before-passing", "Keep drawing until you find a card to play.", "draw_limit"
)
DRAW_TO_LIMIT = ReasonTemplate(
    "draw-to-limit",
    "Draw first. You may pass if you draw {count:#card} and still cannot play.",
    "draw_limit",
)
DRAWN_ENOUGH = ReasonTemplate(
    "drawn-enough", "You have drawn {count:#card}. That is all for this turn.", "draw_limit"
)
STOCK_GONE = ReasonTemplate("stock-gone", "There are no cards left to draw.", "reshuffle")
NOTHING_TO_SHUFFLE = ReasonTemplate(
    "nothing-to-shuffle", "There are no cards left to draw, and no discards to shuffle."
)
NO_MORE_SHUFFLES = ReasonTemplate(
    "no-more-shuffles", "The discards have been shuffled {count} times. That is all for this hand."
)

# These reasons say how a hand ended, and what was scored.
WENT_OUT = ReasonTemplate("went-out", "{seat:who} was the first to play every card.")
BLOCKED = ReasonTemplate(
    "blocked", "Nobody could play, and {seats:whom} had the fewest cards: {count}."
)
CARDS_LEFT = ReasonTemplate("cards-left", "cards left with {seat:who}")
