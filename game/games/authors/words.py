"""What players of Authors read."""

from game.words import HouseRule, Phrase, Words, msg

WORDS = Words(
    name=msg("Authors"),
    line=msg("Ask for cards, listen well and collect sets of four."),
    events={
        "ask": msg("{seat:who} asked {other:who} for {cards:card}."),
        "miss": msg("{seat:who} did not have it."),
        "give": msg("{seat:who} handed it over."),
        "set": msg("{seat:who} laid down the four {cards:ranks}."),
        "dealt-set": msg("{seat:who} was dealt a whole set."),
    },
    moves={"ask SEAT CARD": msg("Ask {number:who} for {cards:card}.")},
    house_rules={
        "hands": HouseRule(
            msg("End of the match"), {0: msg("When someone passes 25")}, msg("After {n:#hand}")
        )
    },
    goal=lambda options: (
        msg("The most points after hand {n} win.", n=options["hands"])
        if options["hands"]
        else msg("When someone passes 25, the most points win.")
    ),
)

NO_SUCH_SEAT = Phrase("no-such-seat", "There is no seat {number}: the seats are 0 to {last}.")
ASKING_YOURSELF = Phrase("asking-yourself", "Ask one of the other players.")
HAS_NO_CARDS = Phrase("has-no-cards", "{seat:who} has no cards left. Ask someone else.")
ALREADY_HELD = Phrase("already-held", "You already hold {card:card}.")
RANK_NOT_HELD = Phrase("rank-not-held", "To ask for {card:a_rank} you must hold one yourself.")

SETS = Phrase("sets", "{count:#set}")
MOST_SETS = Phrase("most-sets", "most sets")
