"""The rule page and the guided first game of Old Maid."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import Cards, stacked_deck
from game.games.old_maid.rules import GAME
from game.kits import short_pack
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg


def rule_page(options: Options) -> list[RuleStep]:
    return list(_rule_steps(options))


def _rule_steps(options: Options) -> Iterator[RuleStep]:
    # The pictures are of ranks that every short pack has.
    yield from common.cards_used(short_pack.ranks_in_play(options))
    yield RuleStep(
        msg("The odd queen"),
        msg("""Take the queen of clubs out of the pack. Now one queen will never find a partner.
            Try not to be left with her!"""),
        "QC- | QD QH | QS*",
        (msg("Taken out"), msg("A pair"), msg("Left over")),
    )
    yield common.whole_pack()
    yield RuleStep(
        msg("Pairs"),
        msg("""Starting on the dealer's left, lay down all your pairs. A pair is two cards of the
            same rank, in any colours."""),
        "(5H 5S)+ | (AC AS)+ | (2D 3D)-",
        briefs=[Brief(Part.DEAL)],
    )
    yield RuleStep(
        msg("Three alike"),
        msg("If you have three of a rank, lay two and keep one."),
        "(4C 4D)+ | 4S",
        (msg("Lay down"), msg("Keep")),
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Take a card"),
        msg("""The player on your right mixes their cards and holds them out, face down. Take one.
            The dealer is the first to be taken from."""),
        "?? ?? ??* ?? ?? > 3S",
        (msg("Pick any one"),),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Does it match?"),
        msg("""If it makes a pair, lay the pair down. Then the player on your left takes one from
            you."""),
        "AC 3H 5D | 3S > (3H 3S)+",
        (common.HAND, msg("Taken"), msg("A pair")),
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Safe!"),
        msg("When you have no cards left, you are safe. The others play on without you."),
        "__+ | ?? ?? ?? | ?? ??",
        (common.YOU,),
        briefs=[Brief(Part.END)],
    )
    yield RuleStep(
        msg("The Old Maid"),
        msg("In the end just one queen is left. Whoever holds her loses, and everyone else wins."),
        "@girl+,@grandma+ | QS-",
        (msg("Safe!"), msg("The Old Maid")),
        briefs=[Brief(Part.END)],
    )


def _lesson_deck() -> Cards:
    """Return a deck that deals seat 2 nothing but pairs, then the learner, and then seat 1."""
    hands = ("2H 2S 3C 3D 4C 4D 5C 5D", "AC AD 2C 2D 3H 4H 5H QS", "QD QH AH AS 3S 4S 5S QC")
    # The cards are dealt singly, so the deck takes one from each hand in turn.
    dealt = (card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    return stacked_deck(" ".join(dealt))


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("One queen was taken out, so another has no partner. Do not be left with her!"),
    narrate("{s2:who} goes first, and lays down cards that match.", "pair 2H 2S"),
    *silent_moves("pair 3C 3D", "pair 4C 4D", "pair 5C 5D"),
    narrate("What luck! {s2:who} has no cards left, and so is safe."),
    narrate("Two cards of the same rank are a pair. Lay down these two aces.", "pair AC AD"),
    narrate("Now lay down these two 2s.", "pair 2C 2D"),
    narrate("Now {s1:who} lays down pairs too.", "pair QD QH"),
    *silent_moves("pair AH AS"),
    narrate("Oh no! Two queens are down, and you hold the odd one. Keep a straight face."),
    narrate("{s1:who} holds out the cards, face down. Take one.", "take 2"),
    narrate("You took a 4, and you had one already. Lay down the pair.", "pair 4H 4S"),
    narrate("Now {s1:who} takes one of yours.", "take 1"),
    narrate("{s1:who} took the queen! Your turn. Try not to take her back.", "take 3"),
    narrate("A 5! Lay down the pair.", "pair 5H 5S"),
    narrate("{s1:who} must take your last card.", "take 1"),
    narrate("You have no cards left, so you are safe.", "pair 3H 3S"),
    narrate("{s1:who} is left with the odd queen, and is the Old Maid. You win!"),
    deck=_lesson_deck(),
    players=3,
    dealer=1,
    options={short_pack.OPTION.name: 6},
    seed=7,  # With this seed, each shuffled fan gives the card that the narration names.
)
