"""The rule page of Crazy Eights, and a guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked
from game.games.crazy_eights.rules import GAME, MOST_RESHUFFLES
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import Message, msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    return list(_paragraphs(options))


def _paragraphs(options: Options) -> Iterator[Paragraph]:
    yield Paragraph(msg("The aim"), msg("Be the first to play all your cards."))
    deal = msg("Everyone gets five cards.")
    if options["seven_cards"]:
        deal = msg("Everyone gets five cards, or seven if there are only two of you.")
    rest = msg("""The rest lie face down: they are the stock. One card is turned up to start the
        discards. The player on the dealer's left goes first.""")
    yield Paragraph(
        msg("The deal"),
        sentences(deal, rest),
        "?? | 5H",
        msg("The stock and the first discard."),
    )
    yield Paragraph(
        msg("Your turn"),
        msg("""Play one card on top of the discards. It must have the same suit as the top card, or
            the same number or picture."""),
        "5H | KH 5C",
        msg("On the 5 of hearts you can play any heart, or any 5."),
    )
    yield Paragraph(
        msg("Eights are wild"),
        msg("""You can play an eight on anything. Then you name a suit. The next card must be of
            that suit, or another eight. An eight turned up at the start stands for its own suit,
            and an eight that is your last card needs no suit."""),
        "5H | 8S | JD",
        msg("Play the 8 of spades and name diamonds: a diamond comes next."),
    )
    yield Paragraph(
        msg("Drawing cards"), _drawing(options), "5H | 2C 9S QD", msg("No heart and no 5: draw.")
    )
    yield Paragraph(msg("When the stock runs out"), _empty_stock(options))
    if options["action_cards"]:
        yield Paragraph(
            msg("Action cards"),
            msg("""Play a 2, and the next player takes two cards and misses a turn. They cannot
                answer with another 2. Play a queen, and the next player misses a turn. Play an ace,
                and the turns go the other way round; with two players that changes nothing. The
                card turned up at the start does none of this, and nor does your last card."""),
            "2H | QH | AH",
            msg("Draw two, skip and reverse."),
        )
    yield Paragraph(
        msg("Winning"),
        msg("""The first player with no cards wins the hand. If there is nothing to draw and
            everyone passes, the game is blocked. Then the player with the fewest cards wins."""),
    )
    if target := options["target"]:
        yield Paragraph(
            msg("Scoring"),
            msg("""The winner of a hand scores the cards that the others still hold. An eight is 50
                points, a picture card is 10 and an ace is 1. The rest count their number. If
                players share a blocked hand, each of them scores the losers' cards. Play more hands
                until someone has {n:#point}. The most points win.""").filled(n=target),
            "8C KD AS 6H",
            msg("50 + 10 + 1 + 6 makes 67 points."),
        )


def _drawing(options: Options) -> Message:
    text = msg("If you cannot play, draw from the stock, one card at a time, until you can.")
    if n := options["draw_limit"]:
        limit = msg("You may draw only {n:#card} in a turn. Still stuck? Then you pass.", n=n)
        text = sentences(text, limit)
    free = msg("You may also draw when you could play. But you may pass only if you cannot.")
    forced = msg("If you can play, you must, even if it has to be an eight.")
    return sentences(text, free if options["free_draw"] else forced)


def _empty_stock(options: Options) -> Message:
    if options["reshuffle"]:
        return msg("""The next player to draw shuffles the discards, all but the top one, to make a
            new stock. That can happen up to {n:#time} in a hand. With nothing to play and nothing
            to draw, you pass.""").filled(n=MOST_RESHUFFLES)
    return msg("Play goes on without it. If you cannot play, you pass.")


LESSON = guided_game(
    GAME,
    rule_page,
    talk("You have five cards. Be the first to play them all, and you win."),
    talk("The card in the middle is a heart. Any heart can go on it. Play your 9.", "play 9H"),
    talk("{s1:who} has a heart too.", "play 4H"),
    talk("No more hearts! But the same number matches too. Put your 4 on the 4.", "play 4S"),
    talk("Now the suit is spades.", "play KS"),
    talk(
        "You have no spade and no king. But an eight is wild: it goes on anything, and you "
        "choose the suit. Play your 8 and choose diamonds, because you have two.",
        "play 8C D",
    ),
    talk("Now {s1:who} must play a diamond.", "play 6D"),
    talk("Just what you wanted. Play your jack of diamonds.", "play JD"),
    talk("{s1:who} has no diamond and no jack, and must draw until a card fits.", "draw"),
    *quietly("draw", "play JC"),
    talk("Now you are stuck: no club and no jack. Tap the stock to draw a card.", "draw"),
    talk("That 7 does not fit. Draw again.", "draw"),
    talk("A club! Play it.", "play TC"),
    *quietly("play 7C"),
    talk("Which of your cards matches the 7 of clubs? Play it.", "play 7D"),
    talk("{s1:who} had no diamond before. So {s1:who} must draw again.", "draw"),
    *quietly("play 9D"),
    talk("One card left, and it is a diamond. Play it to win!", "play 3D"),
    talk("You won! Match the suit or the number, and save your eights for when you are stuck."),
    players=2,
    dealer=1,
    deck=stacked("9H 4H 4S KS 8C 6D JD 7C 3D QC 5H 2S JC 7D TC 9D"),
)
