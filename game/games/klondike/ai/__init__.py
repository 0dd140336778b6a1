"""Klondike's hints, which see only what a player sees, and its solver, which sees every card.

The files in this package share these terms:

    go up   To move to a foundation. A card that is "up" is on its foundation.
    run     The face-up cards of a column.
    base    The deepest card of a run, so long as it still lies where it was dealt.
    cover   A base that lies on a face-down card, so that moving it turns that card up.
    foot    The deepest place in a column. A card at the foot has nothing under it.
    gap     An empty column.
    twins   The two cards of one rank and one colour, such as the red eights.
    host    A card that another card fits on. A card's two hosts are twins, and kings have none.
    play    One card's move, without the draws that it takes to get at the card.
    line    A sequence of plays.
"""
