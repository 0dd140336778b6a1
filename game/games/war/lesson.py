"""The rule page and the guided first game of War."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.war.rules import GAME
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep, guided_game, narrate, silent_moves
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    return list(_steps(options))


def _steps(options: Options) -> Iterator[RuleStep]:
    set_aside = msg("With three players, set aside the last card.")
    dealt = common.piles_dealt(set_aside)
    yield dealt._replace(briefs=[*dealt.briefs, Brief(Part.DEAL, set_aside, players=[3])])
    yield RuleStep(
        msg("A round"),
        msg("Everyone turns up their top card. The highest wins them all. Suits do not matter."),
        "9H+ | 4S",
        briefs=[Brief(Part.TURN)],
    )
    if options["aces"] == "high":
        yield common.aces_high()
    else:
        yield RuleStep(
            msg("Aces are low"),
            msg("The ace is the lowest card, and the king is the highest."),
            "AS 2S 3S > JS QS KS",
            common.ENDS,
            briefs=[Brief(Part.TURN, common.ACES_ARE_LOW)],
        )
    if options["pick_up"] == "in-order":
        text = msg("""Put the cards you win under your pile as they were laid: your own first, then
            each other player's, clockwise.""")
        yield RuleStep(
            msg("Picking up"), text, "9H 4S > ##", ("", common.PILE), briefs=[Brief(Part.TURN)]
        )
    else:
        text = msg("Shuffle the cards you win, and put them under your pile.")
        yield RuleStep(
            msg("Picking up"),
            text,
            "9H 4S > @reverse > ##",
            ("", msg("Shuffle"), common.PILE),
            briefs=[Brief(Part.TURN)],
        )
    yield RuleStep(
        msg("War!"),
        msg("If any two cards match, there is a war. Everyone joins in, even a third player."),
        "7H* | @swords | 7C*",
        briefs=[
            Brief(Part.TURN, msg("If the cards match, there is a war."), players=[2]),
            Brief(Part.TURN, players=[3]),
        ],
    )
    face_down = "?? " * options.number("cards_down")
    what_to_lay = msg("Lay one card face down and one face up.")
    if options["cards_down"] == 3:
        what_to_lay = msg("Lay three cards face down and one face up.")
    yield RuleStep(
        msg("The battle"),
        sentences(what_to_lay, msg("The highest new card wins the whole pot.")),
        f"7H {face_down}KS+ | 7C {face_down}5D",
        briefs=[Brief(Part.TURN)],
    )
    yield RuleStep(
        msg("Double war"),
        msg("If two match again, do the same once more."),
        f"7H {face_down}4S {face_down}QD+ | 7C {face_down}4D {face_down}9C",
        briefs=[Brief(Part.RULING)],
    )
    yield RuleStep(
        msg("Running out"),
        msg("""If you are short of cards in a war, keep your last one to turn up. With none, you
            are out, and your cards stay in the pot."""),
        f"7H JS+ | 7C {face_down}5D",
        (msg("Your last card"),),
        briefs=[Brief(Part.RULING)],
    )
    how_to_win = msg("The last player with cards wins.")
    pile_sizes = 52, 0
    if rounds := options["short_game"]:
        how_to_win = msg(
            "Stop after {n:#round}, or when one player is left. The most cards win.", n=rounds
        )
        pile_sizes = 30, 22
    when_drawn = msg("If everyone runs out in a war, it is a draw.")
    yield common.winning(sentences(how_to_win, when_drawn), common.cards(*pile_sizes))
    if options["pick_up"] == "in-order":
        yield common.circle(
            msg("""It is a draw if the piles come back to how they were before, or after 10,000
                flips.""")
        )


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("You and {s1:who} have half the pack each, face down. No peeking!"),
    narrate("Tap your pile. You both turn up your top card.", "flip"),
    narrate("Your 9 beat the 4, so both cards went under your pile. Go again.", "flip"),
    narrate("A jack beats a 3, so {s1:who} won those. Go again.", "flip"),
    narrate("Aces are low in this game. Even a 2 beats an ace! Go again.", "flip"),
    narrate("Two 7s! A match means war. Lay one card face down and one face up.", "flip"),
    narrate("Your king won the war, and all six cards."),
    narrate("This is a short game of 10 rounds. Watch the next five go by."),
    *silent_moves("flip") * 5,
    narrate("Here is the last round. Tap your pile.", "flip"),
    narrate("You have the most cards, so you win! A full game goes on until someone has them all."),
    # The last cards dealt are turned up first, so the game opens with the learner's 9 against a 4.
    deck=stacked_deck(
        "", "KH TS 8D 6D JS 5C 4H 9C TC 3H QD 6S KS 5D 2D QH 7H 7C AS 2C 3C JD 9H 4S"
    ),
    players=2,
    dealer=1,
    options={"short_game": 10},
)
