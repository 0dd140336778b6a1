"""Recorded matches of Hearts for four, each stopped just before a tempting blunder."""

from game import Match

# Each seed has its preset and its moves. A card on its own is short for playing that card.
MATCHES = {
    208: (
        "book",
        """
        2C, 3C, 9C, TC, 2H, 5H, 4H, 3H, 7S, 4S, 5S, QS, 2S, 8S, 9S, 3S, 4D, 2D, 3D, AD, 8D, QD, 7D,
        KD, 4C, QC, JC, KC, 5D, TD, 9D, JH, 5C, AC, 8C, AH, JD, 6H, 6D, QH, JS, TS, TH, 6S
        """,
    ),
    223: (
        "classic",
        """
        pass QC QH KD, pass AC AH KH, pass 9D KC KS, pass AD AS QS, 2C, 7C, 6C, QC, JS, 9S, TS, AS,
        3C, 8C, 4C, KC, 9D, 8D, 6D, 7D, TD, AD, KD, 5D, 5C, TC, AC, KS, 8S, 7S, 6S, 4S, 2D, 9H, QS,
        QD, JC, AH, 5H, 9C, QH, 8H, 2H, JH, 3D, KH, 5S
        """,
    ),
    303: (
        "classic",
        """
        pass AH KD KS, pass AS 9C JH, pass AC QS KH, pass AD QC KC, 2C, 3C, AC, KC, 4S, 5S, 3S, AS,
        5C, QS, 7C, 6C, 3D, 2D, 5D, KH, 7H, 6H, QH, AH, 2S, JH, 7S, JS, 6D, 4D, TD, 8H, 9C, 5H, 8C,
        4C, 9H, 4H, AD, KD, TC, 3H, QC, KS, 7D, 9D, QD, 2H, JD, 9S, 8D, TS, TH, 8S, JC, 6S, deal,
        pass AD AS QS, pass AC QH KC, pass JH QC KH, pass AH QD KS, 2C, 5C, 7C, AC, JS, 8S, KS, QS,
        2H, 7H, 6H, KH, 3C, 8C, 9H, 6C, 3H, AD, 5H, JH, 3D, 4D, 6D, KD, 2D, JD, 9D, TD, 3S, AH, 2S,
        4S, 4C, JC, TC, AS, 6S, 4H, 5S, QH, 7S, QD, TS, TH, 7D, KC, 8H, 5D, 9S, 9C, QC, 8D, deal,
        pass AH JH KS, pass AD AS KC, pass 9C 9H QS, pass AC KD KH, 2C, 3C, 4C, 9C, 5C, QC, 8C, KC,
        8D, 7D, 5D, 9D, 3D, JD, QS, TD, 6S, 5S, 4S, KS, 2S, 9S, 8S, JS, 2D, 4D, QD, 9H, TC, 7C, AC,
        6C, 6H, 5H, QH, 4H, TS, 7S, KD, 6D, AS, 3S, KH, AH, JC, 3H, TH, JH, AD, 2H, 7H, 8H, deal,
        2C, 4C, 7C, JC, 6C, 5C, TC, KC, 8C, 9C, 3C, AC, 9S, JS, TS, 5S, 9D, 8D, 6D, QD, 6S, AS, QS,
        3S, 2H, 5H, 8H, 7H, 2D, 7D, AD, JD, 4H, 6H, TH, 3H, 3D, AH, KD, KH, JH, 9H, TD, QC, KS, 8S,
        5D, 4S, QH, 7S, 4D, 2S, deal, pass AD AS KD, pass TC JD KS, pass JC JH KH, pass AC AH QS,
        2C, 3C, 5C, TC, 4C, 7C, AC, AS, 3D, 2D, JD, QD, 3S, 7S, 5S, KS, 9S, KH, 8S, JS, TS, 6S, JH,
        QS, 3H, 2H, 4H, TH, 5D, 4D, 7D, 6H, 8H, 5H, 7H, AH, 8D, AD, 9C, 9D, 9H, 6C, JC, QH, QC, KD,
        4S, 8C, KC, TD, 2S, 6D, deal, pass AC KC KS, pass QC QS KD, pass AD AH KH, pass AS JC JH,
        2C, 6C, 8C, QC, 3C, 5C, 7C, AC, 5D, 3D, 2D, QD, 4D, 8D, 6D, AD, 9S, 6S, 8S, 4S, 7S, TS, 5S,
        2S, TD, KS, 9D, 7D, JC, TC, 4C, 9C, JD, 8H, KD, AH, 3H, 7H, 9H, 5H, JH, 4H, 6H, TH, JS, 2H,
        QS, 3S, QH, KH, AS, KC, deal, pass AH QH KS, pass AD QS KC, pass AC AS KH, pass TC JD QC,
        2C, 6C, 3C, JC, 4C, 5C, AC, QC, 5D, 8D, 9D, AD, 2D, 6D, JD, KD, 8C, KC, AS, TC, 3D, 7D, QD,
        TD, 8S, 6S, 2S, JS, 9S, 7S, KS, QS, 5H, 3H, 4H, TH, 3S, AH, TS, 5S, 6H, 2H, 7H, QH, 9C, 8H,
        KH, 7C, JH, 4D, 9H, 4S, deal, 2C, 5C, 6C, TC, TS, 7S, 5S, KS, 9S, 4S, 2S, 3S, 8S, AH, AS,
        KH, 2H, 8H, 6H, 7H, 2D, 7D, 6D, QD, 4D, 8D, TD, KD, 3C, 9C, JC, AC, 6S, 4H, JS, QH, 5H, TH,
        3H, 7C, 9D, JD, 5D
        """,
    ),
}


def before_blunder(seed):
    """Return the match with this seed, replayed as far as its recorded moves go."""
    preset, moves = MATCHES[seed]
    match = Match.start("hearts", 4, preset, seed=seed)
    for move in moves.split(","):
        words = move.split()
        if words[0] not in ("pass", "deal"):
            words.insert(0, "play")
        match.play(" ".join(words))
    return match
