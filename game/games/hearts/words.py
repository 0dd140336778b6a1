"""The text of Hearts: its events, moves, house rules, refusals and score sheet."""

from game.kits import match_length
from game.kits.tricks import words as trick_words
from game.words import GameWords, HouseRuleWords, ReasonTemplate, msg

WORDS = GameWords(
    events={
        "pass": msg("{seat:who} chose {cards:cards} to pass to {other:who}."),
        "receive": msg("{seat:who} got {cards:cards} from {other:who}."),
        **trick_words.EVENTS,
        "hearts-broken": msg("Hearts may be led from now on."),
        "costly-trick": msg("{seat:who} took the trick, and {number:#point} with it."),
        "jack": msg("{seat:who} won the jack of diamonds: 10 points off!"),
        "moon": msg("{seat:who} took every point and shot the moon!"),
        "revoke": msg("""{seat:who} revoked in trick {number}, playing {cards:card}
            while holding a {suit:suit}."""),
    },
    moves={
        **trick_words.MOVES,
        "pass CARD CARD CARD": msg("Pass {cards:cards}."),
    },
    house_rules={
        "target": HouseRuleWords(msg("Playing to"), any_other=msg("{n:#point}")),
        "revoke": HouseRuleWords(
            msg("Not following suit"),
            {"refused": msg("Not allowed"), "fined": msg("Allowed, but costs 10 points")},
        ),
        "passing": HouseRuleWords(msg("Pass three cards before play")),
        "lowest_club_leads": HouseRuleWords(msg("The lowest club starts")),
        "safe_first_trick": HouseRuleWords(msg("No points on the first trick")),
        "break_hearts": HouseRuleWords(msg("Hearts must be broken before they are led")),
        "queen_of_spades": HouseRuleWords(msg("The queen of spades costs 13")),
        "shoot_the_moon": HouseRuleWords(msg("Shooting the moon")),
        "jack_of_diamonds": HouseRuleWords(msg("The jack of diamonds takes 10 points off")),
        "moon_subtracts": HouseRuleWords(msg("Shooting the moon takes points off your own total")),
        match_length.HANDS.name: match_length.hands_words(
            msg("When someone has the points that end it")
        ),
    },
    goal=lambda options: msg(
        "When someone reaches {n}, the fewest points win.", n=options["target"]
    ),
)

# These say why a move is refused. A third argument names the house rule behind the refusal.
PASS_FIRST = ReasonTemplate(
    "pass-first", "First choose three cards to pass to {seat:who}.", "passing"
)
NO_PASSING = ReasonTemplate("no-passing", "Nobody passes cards in this game. Play one.", "passing")
NOT_PASSING_NOW = ReasonTemplate("not-passing-now", "There are no cards to pass now. Play one.")
THREE_DIFFERENT = ReasonTemplate("three-different", "Choose three different cards to pass.")
LOWEST_CLUB = ReasonTemplate(
    "lowest-club", "The lowest club starts, so lead {card:card}.", "lowest_club_leads"
)
FOLLOW_SUIT = trick_words.FOLLOW_SUIT._replace(house_rule="revoke")
SAFE_FIRST_TRICK = ReasonTemplate(
    "safe-first-trick",
    "The first trick must have no points in it. Keep {card:card} for later.",
    "safe_first_trick",
)
HEARTS_NOT_BROKEN = ReasonTemplate(
    "hearts-not-broken",
    "You cannot lead a heart until a heart or the queen of spades has been played.",
    "break_hearts",
)

# These label the entries of the score sheet.
HEARTS = ReasonTemplate("hearts", "{count:#heart}")
QUEEN = ReasonTemplate("queen", "queen of spades")
JACK = ReasonTemplate("jack", "jack of diamonds")
MOON = ReasonTemplate("moon", "{seat:who} shot the moon")
REVOKE = ReasonTemplate("revoke", "revoke in trick {trick}")

# Translators: the noun, for a card that did not follow suit.
SOME_REVOKE = ReasonTemplate("some-revoke", "revoke")
