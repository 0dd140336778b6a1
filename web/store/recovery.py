"""What is put right before the store is used. Little is imported unless there is work to do."""

from game.family.record.facts import PersonDescribed
from web.store.storage import FORMAT_1, FORMAT_2, JOURNAL, QUARANTINE
from web.store.store import Store


def at_start(store: Store) -> None:
    storage = store.storage
    take_back_a_broken_restore(store)
    if any(key.startswith((FORMAT_1, FORMAT_2)) for key in storage.keys()):  # noqa: SIM118
        from web.store.bulk.legacy.migrate import migrate

        migrate(store)
    roster = store.roster
    if any(isinstance(fact, PersonDescribed) and roster.is_erased(fact) for fact in roster.facts):
        from web.store.bulk.people_changes import erase_removed

        erase_removed(store)
    if storage.keys(QUARANTINE):
        from web.store.bulk import quarantine

        quarantine.bring_back_unasked(store)


def take_back_a_broken_restore(store: Store) -> None:
    """This page's, before a reload, or that of another tab that was killed."""
    if store.storage.get(JOURNAL) is not None:
        from web.store.bulk.journal import roll_back

        roll_back(store.storage)
