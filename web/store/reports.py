"""What the store tells the page about a restore, a claim and the use of storage."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from game.search import Job
from game.words import Message, Text, msg, sentences


class BadBackupError(ValueError):
    def __init__(self, *causes: Text | None) -> None:
        refusal, comfort = msg("This file cannot be restored."), msg("Nothing has been changed.")
        super().__init__(sentences(refusal, *causes, comfort))


class Namesake(NamedTuple):
    """Someone in a backup who may be someone here. Only the family can say."""

    name: str
    there: str  # A person's id or, for the guests, a device's.
    here: str
    is_likely: bool = False


class RestorePlan(NamedTuple):
    """A backup that has been checked, and what restoring it would change."""

    day: str
    problems: list[Message]  # There is one for each part that cannot be read.
    changes: Mapping[bool, list[Message]]  # By whether it replaces what is here.
    namesakes: list[Namesake]
    # Start the restore, given whether it replaces and which namesakes are the same person.
    restore: Callable[[bool, Collection[Namesake]], Job[None]]


class ClaimResult(NamedTuple):
    taken: int  # The games, finished or not, that are now the person's.
    left: int  # The games in which they played against the guest.


class StorageUse(NamedTuple):
    """Something that takes up storage and can be deleted."""

    what: Message
    cost: Message  # What would be lost by deleting it.
    size: int  # In characters.
    delete: Callable[[], None]


class StorageReport(NamedTuple):
    own_size: int
    others_size: int  # What other pages at the same address have stored.
    uses: list[StorageUse]  # The largest first.
