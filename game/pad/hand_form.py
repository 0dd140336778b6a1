"""The questions of one hand. A game asks them in order, and gets the answers given so far."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.cards import RANKS, SUITS, Cards
from game.pad.question import Answer, Check, Question, Taps, anything_goes
from game.words import Message, Text, msg

YES, NO, MINUS = "yes", "no", "-"
MAX_DIGITS = 6
MAX_LISTED_SEATS = 52  # Every card of a hand could be a revoke.


class Unanswered(Exception):
    """The hand cannot be scored until this question has an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


class HandForm:
    def __init__(self, players: int, given: Mapping[str, Taps]) -> None:
        self._given = given
        self._seats: dict[str, Text] = {
            str(seat): msg("{seat:who}", seat=seat) for seat in range(players)
        }
        self.answers: list[Answer] = []  # They include defaults, and those that had to follow.

    def ask(self, question: Question) -> Taps:
        taps = self._given.get(question.key)
        if taps is None or not question.accepts(taps):
            taps = question.only_answer() if question.default is None else question.default
        if taps is None:
            raise Unanswered(question)
        self.answers.append(Answer(question, taps))
        return taps

    def seat(self, key: str, words: Message, mark: Text = "", default: int | None = None) -> int:
        taps = None if default is None else (str(default),)
        question = Question(key, words, "seats", self._seats, default=taps, mark=lambda taps: mark)
        return int(self.ask(question)[0])

    def seat_or(
        self, key: str, words: Message, others: Mapping[str, Message], mark: Text = ""
    ) -> int | str:
        """Return a seat, or the key of one of the other choices."""
        choices = {**self._seats, **others}
        choice = self.ask(Question(key, words, "seats", choices, mark=lambda taps: mark))[0]
        return choice if choice in others else int(choice)

    def seats(
        self, key: str, words: Message, mark: Text = "", *, is_optional: bool = False
    ) -> list[int]:
        """Return any number of seats, each as often as it was tapped."""

        def refusal(taps: Taps) -> Message | None:
            return msg("That is too many.") if len(taps) > MAX_LISTED_SEATS else None

        question = Question(
            key,
            words,
            "seats",
            self._seats,
            is_list=True,
            refusal=refusal,
            default=() if is_optional else None,
            mark=lambda taps: mark,
        )
        return list(map(int, self.ask(question)))

    def yes_or_no(self, key: str, words: Message, seat: int, *, is_optional: bool = False) -> bool:
        """An optional one is a switch that starts off, and its words say what it means when on."""
        question = Question(
            key,
            words,
            "yes-no",
            {YES: msg("Yes"), NO: msg("No")},
            default=(NO,) if is_optional else None,
            seats=(seat,),
            mark=lambda taps: words if is_optional and taps == (YES,) else None,
        )
        return self.ask(question) == (YES,)

    def count(
        self,
        key: str,
        words: Message,
        seats: tuple[int, ...],
        most: int,
        mark: Callable[[int], Text],
        refusal: Callable[[int], Message | None] = lambda count: None,
        zero: Text = "0",
        shares_with: tuple[str, ...] = (),
    ) -> int:
        question = Question(
            key,
            words,
            "counts",
            {str(count): str(count) if count else zero for count in range(most + 1)},
            refusal=lambda taps: refusal(int(taps[0])),
            seats=seats,
            shares_with=shares_with,
            mark=lambda taps: mark(int(taps[0])),
        )
        return int(self.ask(question)[0])

    def shares(
        self,
        key: str,
        questions: Mapping[tuple[int, ...], Message],
        total: int,
        counted: Callable[[int], Message],
    ) -> list[int]:
        """Ask how many of a known total each seat or side has. The last share follows."""
        keys = {seats: f"{key}.{seats[0]}" for seats in questions}
        shares: dict[tuple[int, ...], int] = {}

        def refusal(count: int, *, before: int, is_last: bool) -> Message | None:
            if before + count == total or (before + count < total and not is_last):
                return None
            words = msg("That makes {amount}, but there are {total}.")
            return words.with_args(amount=counted(before + count), total=total)

        # After a correction, the one that has an answer need not be the first.
        for seats in sorted(questions, key=lambda seats: not self._given.get(keys[seats])):
            check = partial(
                refusal, before=sum(shares.values()), is_last=len(shares) == len(keys) - 1
            )
            others = tuple(other for other in keys.values() if other != keys[seats])
            shares[seats] = self.count(
                keys[seats], questions[seats], seats, total, counted, check, shares_with=others
            )
        self.answers[-len(keys) :] = sorted(
            self.answers[-len(keys) :], key=lambda answer: answer.seats
        )
        return [shares[seats] for seats in questions]

    def cards(
        self,
        seat: int,
        words: Message,
        points_of: Callable[[Cards], int],
        *,
        seen: Sequence[str] = (),
        most: int = len(RANKS) * len(SUITS),
        refusal_when_done: Check = anything_goes,
    ) -> Cards:
        """Return the cards that a seat holds. Only their ranks are asked, so all are clubs.

        `seen` has the cards that others are already known to hold.
        """

        def as_cards(ranks: Taps) -> Cards:
            return tuple(rank + SUITS[0] for rank in ranks)

        def refusal(ranks: Taps) -> Message | None:
            if len(ranks) > most:
                return msg("That makes {n:#card}. A hand has only {most}.", n=len(ranks), most=most)
            every_card = [*seen, *as_cards(ranks)]
            for card in as_cards(ranks):
                if every_card.count(card) > len(SUITS):
                    return msg("That makes five {card:ranks}. A pack has only four.", card=card)
            return None

        question = Question(
            f"cards.{seat}",
            words,
            "cards",
            {rank: msg("{rank:rank}", rank=rank) for rank in RANKS},
            is_list=True,
            refusal=refusal,
            refusal_when_done=refusal_when_done,
            seats=(seat,),
            mark=lambda ranks: msg("{n:#point} in hand", n=points_of(as_cards(ranks))),
        )
        return as_cards(self.ask(question))

    def cards_left(
        self, seats: Sequence[int], points_of: Callable[[Cards], int], most: int
    ) -> dict[int, Cards]:
        """Return the hand of each of these seats, none of which has gone out."""
        hands: dict[int, Cards] = {}
        for seat in seats:
            hands[seat] = self.cards(
                seat,
                msg("Which cards does {seat:who} still hold?", seat=seat),
                points_of,
                seen=[card for held in hands.values() for card in held],
                most=most,
                refusal_when_done=_why_not_empty,
            )
        return hands

    def number(self, key: str, words: Message, seat: int) -> int:
        """Return a whole number of either sign. With no digits it is 0."""

        def refusal(taps: Taps) -> Message | None:
            if len(taps) - taps.count(MINUS) > MAX_DIGITS:
                return msg("A score can have only {n} digits.", n=MAX_DIGITS)
            return msg("It has a minus sign already.") if taps.count(MINUS) > 1 else None

        def mark(taps: Taps) -> str:
            return f"{'−' if MINUS in taps else ''}{abs(_number_from(taps))}"

        choices: dict[str, Text] = {**{digit: digit for digit in "0123456789"}, MINUS: msg("Minus")}
        question = Question(
            key, words, "digits", choices, is_list=True, refusal=refusal, seats=(seat,), mark=mark
        )
        return _number_from(self.ask(question))


def _why_not_empty(ranks: Taps) -> Message | None:
    return None if ranks else msg("Tap each card first. Only someone who went out has none.")


def _number_from(taps: Taps) -> int:
    size = int("".join(taps).replace(MINUS, "") or "0")
    return -size if MINUS in taps else size
