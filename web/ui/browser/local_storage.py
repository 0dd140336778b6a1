"""localStorage. Merely looking at it throws where the browser has it switched off."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException


@contextmanager
def _storage() -> Iterator[Any]:
    try:
        if not (storage := js.localStorage):
            raise OSError("there is no localStorage")
        yield storage
    except JsException as error:
        raise OSError(str(error)) from error


class LocalStorage:
    def read(self, key: str) -> str | None:
        with _storage() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        with _storage() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with _storage() as storage:
            return list(js.Object.keys(storage))
