"""The text of War: its events and options, and the reasons that a game ends."""

from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg

WORDS = GameWords(
    events={
        "set-aside": msg("The last card was set aside, to make the piles equal."),
        "face-down": msg("{seat:who} laid {cards:cards} face down."),
        "turn-up": msg("{seat:who} turned up {cards:card}."),
        "war": msg("The {cards:ranks} matched. That meant war!"),
        "double-war": msg("The {cards:ranks} matched too. That made it a double war!"),
        "another-war": msg("The {cards:ranks} matched too. The war went on!"),
        "win": msg("{seat:who} won {number:#card} with {cards:card}."),
        "last-in": msg("{seat:who} took the pot."),
        "gather": None,
        "put-under": None,
        "out": msg("{seat:who} ran out of cards."),
    },
    house_rules={
        "aces": HouseRuleWords(
            msg("Order of the cards"), {"low": msg("Aces low"), "high": msg("Aces high")}
        ),
        "cards_down": HouseRuleWords(
            msg("Wars"), {1: msg("One card face down"), 3: msg("Three cards face down")}
        ),
        "short_game": HouseRuleWords(
            msg("End of the game"),
            {0: msg("When one player has all the cards")},
            msg("After {n:#round}"),
        ),
        "pick_up": HouseRuleWords(
            msg("Cards you win"),
            {"shuffled": msg("Shuffled"), "in-order": msg("In order, your own first")},
        ),
    },
)

LAST_WITH_CARDS = ReasonTemplate("last-with-cards", "{seat:who} was the last player with cards.")
NOBODY_LEFT = ReasonTemplate(
    "nobody-left", "Nobody had a card left to fight the war, so it is a draw."
)
MOST_CARDS = ReasonTemplate(
    "most-cards", "{seats:whom} had the most cards after {rounds:#round}: {cards:#card}."
)
REPEATED = ReasonTemplate(
    "repeated", "The piles came back to how they were before and would for ever, so it is a draw."
)
TOO_LONG = ReasonTemplate("too-long", "Nobody had won after {flips:number} flips, so it is a draw.")
