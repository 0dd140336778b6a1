"""A desktop of our own, on which Orca reads Chromium with its default settings."""

import os
import queue
import re
import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.__main__ import find_chromium
from tests.browser.programs import program
from tests.browser.rig import QUIET

SECONDS_TO_FAIL = 45  # Nothing waits this long unless the test is about to fail.
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|\[|None|$)")
# With no sound card, speech must be played into nothing, or Orca hangs.
HOME_FILES = {
    ".libao": "default_driver=null\n",
    ".config/speech-dispatcher/speechd.conf": 'AudioOutputMethod "libao"\n'
    'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
}


class Listener:
    """Someone who presses keys and hears Orca, and has no other way to know the page."""

    def __init__(self, environment, log):
        self.heard, self._environment, self.speech = [], environment, queue.Queue()
        threading.Thread(target=self._listen, args=(log,), daemon=True).start()

    def _listen(self, log):
        # A terminal reports its end as an error.
        with open(log, errors="replace") as lines, suppress(OSError):
            for line in lines:
                if found := SPEECH.search(line):
                    self.speech.put(found[1].strip())

    def press(self, *keys):
        subprocess.run([program("xdotool"), "key", *keys], env=self._environment, check=True)
        return self

    def hear(self, *patterns):
        """Wait until Orca has said each of these, in any order. Return the match of the first."""
        found = {}
        while len(found) < len(patterns):
            try:
                words = self.speech.get(timeout=SECONDS_TO_FAIL)
            except queue.Empty:
                last = "\n".join(self.heard[-30:])
                raise AssertionError(f"Orca did not say {patterns}. It said:\n{last}") from None
            self.heard.append(words)
            matches = {pattern: re.search(pattern, words) for pattern in patterns}
            found = {pattern: match for pattern, match in matches.items() if match} | found
        return found[patterns[0]]


@contextmanager
def _running(environment, *command, **options):
    """Run a program in a group of its own, so that whatever it starts ends with it."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(
        command, env=environment, text=True, start_new_session=True, **options
    ) as process:
        try:
            yield process
        finally:
            # A display must be let to tidy up. Orca would stop to say goodbye.
            is_display = command[0].endswith("Xvfb")
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM if is_display else signal.SIGKILL)


@contextmanager
def orca_at(url):
    """Yield a listener, with this page opening in a browser that has never seen it."""
    with ExitStack() as stack:
        # The paths of sockets must be short, which pytest's folders are not.
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        for name, content in HOME_FILES.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(content)
        environment = {"PATH": os.defpath, "LANG": "C.UTF-8"}
        environment |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}

        def start(name, *arguments, **options):
            return stack.enter_context(_running(environment, program(name), *arguments, **options))

        def first_line_of(*command):
            return start(*command, stdout=subprocess.PIPE).stdout.readline().strip()

        screen = ("-screen", "0", "1180x820x24", "-nolisten", "tcp")
        environment["DISPLAY"] = ":" + first_line_of("Xvfb", "-displayfd", "1", *screen)
        environment["DBUS_SESSION_BUS_ADDRESS"] = first_line_of(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:path={home}/bus"
        )
        first_line_of("openbox", "--startup", "echo ready")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        # Orca holds back what it writes to a file, but writes to a terminal line by line.
        log, terminal = os.openpty()
        stack.callback(os.close, terminal)
        listener = Listener(environment, log)
        start("orca", "--debug-file", os.ttyname(terminal))
        listener.hear("Screen reader on")
        environment["ACCESSIBILITY_ENABLED"] = "1"
        flags = ("--force-renderer-accessibility", "--no-first-run", "--no-sandbox", "--test-type")
        profile = (f"--user-data-dir={home}/chromium", "--password-store=basic")
        start(
            find_chromium() or "chromium", *QUIET, *flags, *profile, "--disable-gpu", "--kiosk", url
        )
        yield listener
