"""Days in words. A day is stored as "2026-12-24" in every language."""

from collections.abc import Sequence

from game.words import locale_data
from game.words.language import Language
from game.words.locale_data import LocaleEntry
from game.words.message import Message, Text, msg


class LocaleName(Message):
    """One of a list of names that come from the locale's data, such as a month's."""

    __slots__ = ("entry", "index")

    def __init__(self, entry: LocaleEntry, index: int) -> None:
        super().__init__(entry.english.split("|")[index], {})
        self.entry, self.index = entry, index

    def render(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        return (language or Language.current).locale_value(self.entry).split("|")[self.index]


WEEKDAYS = tuple(LocaleName(locale_data.WEEKDAYS, index) for index in range(7))


def _month(day: str, entry: LocaleEntry = locale_data.MONTHS_IN_DATES) -> Message:
    return LocaleName(entry, int(day[5:7]) - 1)


def day_and_month(day: str) -> Message:
    return msg("{day} {month}", day=int(day[8:]), month=_month(day))


def month_and_year(day: str) -> Message:
    return msg("{month} {year}", month=_month(day, locale_data.MONTHS_ALONE), year=day[:4])


def full_date(day: str) -> Text:
    if not "01" <= day[5:7] <= "12":  # An old result may have no day, and a backup a wrong one.
        return day
    return msg("{day} {month} {year}", day=int(day[8:]), month=_month(day), year=day[:4])
