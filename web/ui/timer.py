"""Doing something later, and running a job in slices so that the page stays responsive."""

from collections.abc import Callable
from typing import TypeVar

from game.search import Job
from web.ui.host import Host
from web.ui.markup import Action

T = TypeVar("T")

SLICE_SECONDS = 0.012  # After this much work, the page may paint and hear taps again.


class Timer:
    """It holds one action or one job. Starting another cancels the first."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._timeout: int | None = None

    @property
    def is_running(self) -> bool:
        return self._timeout is not None

    def stop(self) -> None:
        if self._timeout is not None:
            self._host.clear_timeout(self._timeout)
            self._timeout = None

    def after(self, seconds: float, action: Action, *, repaint: bool = True) -> None:
        def run() -> None:
            self._timeout = None
            action()

        self.stop()
        self._timeout = self._host.set_timeout(seconds, run, repaint=repaint)

    def run_job(self, job: Job[T], then: Callable[[T], object], min_seconds: float = 0) -> None:
        """Run a job, and pass its answer to `then` no sooner than `min_seconds` from now."""
        now, due = self._host.now, self._host.now() + min_seconds

        def run_slice() -> None:
            end = now() + SLICE_SECONDS
            try:
                while now() < end:
                    next(job)
            except StopIteration as done:
                answer = done.value
                self.after(max(0, due - now()), lambda: then(answer))
            else:
                self.after(0, run_slice, repaint=False)

        self.after(0, run_slice, repaint=False)
