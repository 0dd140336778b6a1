"""localStorage. Merely looking at it throws where the browser has it switched off."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

import js
from pyodide.ffi import JsException

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _storage() -> Any:
    if not (storage := js.localStorage):
        raise OSError("there is no localStorage")
    return storage


def _raising_os_error(method: Callable[P, T]) -> Callable[P, T]:
    @wraps(method)
    def call(*args: P.args, **named: P.kwargs) -> T:
        try:
            return method(*args, **named)
        except JsException as error:
            raise OSError(str(error)) from error

    return call


class LocalStorage:
    @_raising_os_error
    def read(self, key: str) -> str | None:
        text = _storage().getItem(key)
        return text if isinstance(text, str) else None

    @_raising_os_error
    def write(self, key: str, text: str) -> None:
        _storage().setItem(key, text)

    @_raising_os_error
    def remove(self, key: str) -> None:
        _storage().removeItem(key)

    @_raising_os_error
    def names(self) -> list[str]:
        return list(js.Object.keys(_storage()).to_py())
