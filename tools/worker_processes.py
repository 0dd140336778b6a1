"""Processes that play games for the tools, under any Python 3.11."""

import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class WorkerProcesses:
    """Unlike the standard pools, these may run another interpreter than the caller's: PyPy."""

    def __init__(self, python: str, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        command, root = [python, "-m", "tools.worker_processes"], Path(__file__).parents[1]
        for _ in range(count):
            pipe = subprocess.PIPE
            self._idle.put(subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=root))

    def map(self, function: Callable[..., T], arguments: Iterable[tuple[Any, ...]]) -> list[T]:
        return list(self._threads.map(partial(self._call, function), arguments))

    def _call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        process = self._idle.get()
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            self._idle.put(process)

    def close(self) -> None:
        self._threads.shutdown()
        while not self._idle.empty():
            self._idle.get().communicate()


def serve() -> None:
    while sys.stdin.buffer.peek():  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(function(*arguments), sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    serve()
