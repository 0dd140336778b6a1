"""The rule page of Hearts, and its guided first game."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import PACK
from game.games.hearts.rules import GAME, points_in
from game.learn.lesson import Cue, Paragraph, guided_game, quietly, talk
from game.words import msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    return [*_before_play(options), *_tricks(options), *_scoring(options)]


def _before_play(options: Options) -> Iterator[Paragraph]:
    aim = msg("""In this game points are bad. Every heart you take is 1 point, so try
        not to take any.""")
    cards, caption = "2H 9H AH", msg("1 point each")
    if options["queen_of_spades"]:
        aim = sentences(aim, msg("The queen of spades is far worse: she is 13 points."))
        cards, caption = "2H 9H AH | QS", msg("1 point each, and 13 for the queen")
    yield Paragraph(msg("The aim"), aim, cards, caption)
    yield Paragraph(
        msg("The deal"),
        msg("""Three to seven can play, and four is best. Deal out all the cards. With three, five,
            six or seven players, a few low cards are left out so that everyone gets the same
            number."""),
        "2C 3C 4C | QC KC AC",
        msg("The 2 is the lowest card and the ace is the highest"),
    )
    if options["passing"]:
        yield Paragraph(
            msg("Passing"),
            msg("""Before play, everyone chooses three cards to give away. In the first hand they go
                to the left, in the next to the right, then across the table if someone sits there.
                Then comes a hand with no passing, and it all starts again."""),
            "AS KH QH",
            msg("High cards are good ones to pass"),
        )


def _tricks(options: Options) -> Iterator[Paragraph]:
    if options["lowest_club_leads"]:
        start = msg("Whoever holds the lowest club plays it to start. This is called leading.")
    else:
        start = msg("The player on the dealer's left plays the first card. This is called leading.")
    rest = msg("""Then everyone else plays one card, and these cards make a trick. The highest card
        of the suit that was led takes the trick, and its player leads next.""")
    yield Paragraph(
        msg("Tricks"),
        sentences(start, rest),
        "9C QC 4C AD",
        msg("A club was led, so the queen takes it. The ace is the wrong suit"),
    )
    yield Paragraph(
        msg("Follow suit"),
        msg("""If you have a card of the suit that was led, you must play one. If you have none, you
            may play a card of any suit. It cannot take the trick."""),
        "8S | 3S JS",
        msg("A spade was led, so play one of your spades"),
    )
    if options["revoke"] == "fined":
        yield Paragraph(
            msg("Revoking"),
            msg("""Not following suit when you could is called a revoke. The table will not stop
                you, but it always comes out at the end of the hand. Each revoke costs 10
                points."""),
        )
    if options["safe_first_trick"]:
        yield Paragraph(
            msg("The first trick"),
            msg("Nobody may put points on the first trick, unless they have nothing else to play."),
        )
    if options["break_hearts"]:
        yield Paragraph(
            msg("Breaking hearts"),
            msg("""You may not lead a heart until someone has played a heart or the queen of spades.
                If you hold nothing but hearts, you may lead one anyway."""),
        )


def _scoring(options: Options) -> Iterator[Paragraph]:
    if options["shoot_the_moon"]:
        if options["queen_of_spades"]:
            feat = msg("If you take all 13 hearts and the queen of spades, you have shot the moon!")
        else:
            feat = msg("If you take all 13 hearts, you have shot the moon!")
        prize = msg("You get no points, and everyone else gets {n}.", n=points_in(PACK, options))
        yield Paragraph(msg("Shooting the moon"), sentences(feat, prize))
    yield Paragraph(
        msg("Winning"),
        msg("""When all the cards are played, count the points in your tricks. Then the next player
            deals. Once someone has {n:#point} or more at the end of a hand, the match is over. The
            player with the fewest points wins.""").filled(n=options["target"]),
    )
    yield Paragraph(
        msg("Tips"),
        msg("""Play low when others still have to play after you. When you cannot follow suit, throw
            away a heart. When you play last and the trick has no points, use up a high card."""),
        "9H | 8H QH",
        msg("The 8 stays under the 9, so play the 8"),
    )


# In the order of the deal: the learner deals, and so comes last.
_HANDS = (
    "QC 7S KD 8C JH 2C 6C 7D JD 6S KS 3H 7H",
    "9C TS 8D TC 4H 3C KC 9D AD 8S QS 5H KH",
    "5C 3S 5D AC 9H 7C JC TD QD 9S JS 6H TH",
    "4C AS 2D AH 8H QH 2H 3D 4D 6D 2S 4S 5S",
)


def _quietly(cards: str) -> list[Cue]:
    return quietly(*(f"play {card}" for card in cards.split()))


LESSON = guided_game(
    GAME,
    rule_page,
    talk("In Hearts, points are bad. Each heart you take is 1 point. Try not to take any!"),
    talk("Everyone plays one card. That is called a trick. {s1:who} starts.", "play QC"),
    *_quietly("9C 5C"),
    talk("A club came first, so you must play a club. That is following suit.", "play 4C"),
    talk("The highest club took the trick. It was {s1:who}'s, so {s1:who} starts the next."),
    *_quietly("7S TS 3S"),
    talk("Aces are highest. No hearts are in this trick, so take it with your ace.", "play AS"),
    talk("Now you start. That is called leading. A low card is safest.", "play 2D"),
    *_quietly("KD 8D 5D 8C TC AC"),
    talk("You have no clubs left, so you may play any card. Throw away a big heart!", "play AH"),
    talk("Only a club could take that trick. {s3:who} got your heart, and 1 point."),
    *_quietly("9H"),
    talk("A heart was led. Your queen might take them all. Slip under the 9.", "play 8H"),
    *_quietly("JH 4H"),
    talk("{s1:who} took four hearts. That is 4 points!"),
    *_quietly("2C 3C 7C"),
    talk("Clubs again, and you have none. Now your queen of hearts can go.", "play QH"),
    talk("You know all you need. Watch the next tricks go by quickly."),
    *_quietly("6H 2H 3H 5H  9S 5S 6S QS  8S JS 4S KS  6C KC JC 6D  9D TD 4D JD  7D AD QD 3D"),
    *_quietly("KH TH"),
    talk("Here is the last trick. A spade cannot take it, so you are safe.", "play 2S"),
    *_quietly("7H"),
    talk("""You took no hearts at all! In a match you play more hands, until someone has 30 points.
        Then the player with the fewest points wins."""),
    players=4,
    deck=tuple(card for row in zip(*map(str.split, _HANDS), strict=True) for card in row),
)
