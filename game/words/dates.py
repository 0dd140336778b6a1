"""Days in words. A day is stored as "2026-12-24" in every language."""

from game.words.message import Message, Text, msg

MONTHS = (
    msg("January"), msg("February"), msg("March"), msg("April"), msg("May"), msg("June"),
    msg("July"), msg("August"), msg("September"), msg("October"), msg("November"), msg("December"),
)  # fmt: skip
WEEKDAYS = msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"), msg("Sun")


def _month(day: str) -> Message:
    return MONTHS[int(day[5:7]) - 1]


def day_and_month(day: str) -> Message:
    return msg("{day} {month}", day=int(day[8:]), month=_month(day))


def month_and_year(day: str) -> Message:
    return msg("{month} {year}", month=_month(day), year=day[:4])


def full_date(day: str) -> Text:
    if not "01" <= day[5:7] <= "12":  # old results may have no day, and backups a wrong one
        return day
    return msg("{day} {month} {year}", day=int(day[8:]), month=_month(day), year=day[:4])
