"""Who plays with whom. The seats of a side share their score, and win or lose together."""

Side = tuple[int, ...]
Sides = tuple[Side, ...]


def no_partners(players: int) -> Sides:
    return tuple((seat,) for seat in range(players))


def partners_opposite(players: int) -> Sides:
    """Pair each seat with the one across the table. The number of players must be even."""
    half = players // 2
    return tuple((seat, seat + half) for seat in range(half))
