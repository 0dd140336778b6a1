"""What has happened on some devices, and what their records should make of it."""

from collections import Counter
from typing import NamedTuple


class Event(NamedTuple):
    """`who` are people's ids, and "guest@0" for the guest of the first device."""

    kind: str
    order: tuple
    who: tuple
    about: object = None


class Count:
    """What a set of events should come to, worked out in the simplest way."""

    def __init__(self, events):
        self.events = sorted(events, key=lambda event: event.order)
        self.removed = {person for event in self.of("removed") for person in event.who}
        self.same = {}
        for event in self.of("merged"):
            one, other = map(self.root, event.who)
            if self.removed.isdisjoint(event.who) and one != other:
                self.same[one] = other

    def of(self, kind):
        return [event for event in self.events if event.kind == kind]

    def root(self, person):
        return self.root(self.same[person]) if person in self.same else person

    def ids_of(self, person):
        return tuple(each for each in {person, *self.same} if self.root(each) == person)

    def names(self):
        latest = {event.who[0]: event.about for event in self.of("named")}
        return {
            person: name
            for person, name in latest.items()
            if person not in self.removed and self.root(person) == person
        }

    def owner(self, game, seat):
        """Whose a seat is, and the event that made it so."""
        for claim in self.of("claimed"):
            if claim.who[0] == seat and game.order in claim.about:
                return claim.who[1], claim
        return seat, game

    def players(self, game):
        owners = [self.owner(game, seat)[0] for seat in game.who]
        return ["" if owner in self.removed else self.root(owner) for owner in owners]

    def is_forgotten(self, game, person):
        owners = [self.owner(game, seat) for seat in game.who]
        return any(
            owner in fresh.who and event.order in fresh.about and self.root(owner) == person
            for fresh in self.of("afresh")
            for owner, event in owners
        )

    def totals(self):
        """Games played and won, by person."""
        deals, latest = {}, {game.about[0]: game for game in self.of("ended")}
        for game in self.of("ended"):
            is_corrected = game.about[0][0] == "pad" and game != latest[game.about[0]]
            if is_corrected or game.about[1] is None:
                continue
            deal, winners, is_abandoned = game.about
            players = self.players(game)
            for person in set(players) - {"", "easy"}:
                has_won = any(players[seat] == person for seat in winners)
                is_kept = not self.is_forgotten(game, person)
                deals.setdefault((person, deal), []).append((has_won, is_kept, is_abandoned))
        played, won = Counter(), Counter()
        for (person, deal), endings in deals.items():
            counted = []
            for has_won, is_kept, is_abandoned in endings:
                if not (is_abandoned and any(not ending[2] for ending in counted)):
                    counted.append((has_won, is_kept, is_abandoned))
                if has_won or deal[0] != "aces-up":
                    break
            if any(is_kept for _, is_kept, _ in counted):
                played[person] += 1
                won[person] += counted[-1][0]
        return {person: (played[person], won[person]) for person in played}

    def first_hands(self):
        """The first judgement of each hand, by its player and its cards."""
        return {(*self.players(hand), hand.about): hand for hand in reversed(self.of("judged"))}

    def hands(self):
        """The hands in each person's figure."""
        return Counter(
            person
            for (person, _), hand in self.first_hands().items()
            if person and not self.is_forgotten(hand, person)
        )

    def closed(self):
        return {event.about for event in self.of("closed")}

    def puzzles(self):
        """By name, the owner of each puzzle that waits."""
        owners = {event.about: self.players(event)[0] for event in self.of("puzzled")}
        return {name: who for name, who in owners.items() if who and name not in self.closed()}
