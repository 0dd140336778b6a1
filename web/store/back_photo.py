"""A family's photo for the card backs. It stays on the device, and is in no backup."""

from contextlib import suppress

from game.words import msg
from web.store.storage import Storage, to_json

PHOTO = "photo"  # web/static/loader/2-photo.js reads this key too.
PHOTO_NAME = msg("The photo for the card backs")
WITHOUT_PHOTO = msg("It will be gone from the cards. Your original is not touched.")


class BackPhoto:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    @property
    def is_stored(self) -> bool:
        return bool(self._storage.keys(PHOTO))

    def store(self, data_url: str) -> bool:
        """Return whether there was room. If there was not, any earlier photo is still there."""
        if self._storage.is_failing:  # Games that are waiting for room come first.
            return False
        if self._write(data_url):
            return True
        self._storage.clear_screen_cache()
        return self._write(data_url)

    def remove(self) -> None:
        self._storage.free([PHOTO])

    def _write(self, data_url: str) -> bool:
        with suppress(OSError):
            self._storage.put_now(PHOTO, to_json(data_url))
            return True
        return False
