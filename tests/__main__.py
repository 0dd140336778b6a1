"""The test command: make an environment, find a browser, then run the linters and pytest."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The programs that --all-engines needs, each with its Debian packages.
ENGINES = {
    "WebKitWebDriver": ["webkit2gtk-driver"],
    "Xvfb": ["xvfb"],
    "firefox-esr": ["firefox-esr"],
    "orca": ["orca", "speech-dispatcher-espeak-ng"],
    "dbus-daemon": ["dbus"],
    "openbox": ["openbox"],
    "xdotool": ["xdotool"],
}


def run(*command):
    if code := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(code)


def make_environment():
    wanted, stamp = (ROOT / "requirements-dev.txt").read_text(), VENV / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted:
        venv.create(VENV, with_pip=True)
        run(PYTHON, "-m", "pip", "install", "--quiet", "-r", "requirements-dev.txt")
        stamp.write_text(wanted)


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUMS)), None)


def apt_commands(packages):
    """Return the commands that install these, or none where Debian's packages cannot be had."""
    if not (packages and shutil.which("apt-get") and os.geteuid() == 0):
        return []
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    return [("apt-get", "update", "-qq"), install]


def install_from_debian(all_engines):
    missing = [] if find_chromium() else ["chromium", "fonts-noto-core"]
    if all_engines:
        for program, packages in ENGINES.items():
            missing += [] if shutil.which(program) else packages
    for command in apt_commands(missing):
        run(*command)
    # A failure here stops nothing, since the tests that need Freecell Solver say why they skip.
    for command in apt_commands([] if shutil.which("fc-solve") else ["freecell-solver-bin"]):
        subprocess.run(command)


def install_geckodriver():
    gecko = VENV / "gecko"
    os.environ["PATH"] += os.pathsep + str(gecko / "bin")
    if not shutil.which("geckodriver") and shutil.which("micromamba"):
        run("micromamba", "create", "-yq", "-p", gecko, "-c", "conda-forge", "geckodriver=0.37.1")


def check_the_source(all_engines):
    make_environment()
    if all_engines:
        install_geckodriver()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON.with_name("lint-imports"), "--no-cache")


def build_the_site():
    """Once, here, so that the workers find it made."""
    run(sys.executable, "-c", "from web.site.build import built_site; built_site()")


def run_pytest(*arguments, spare=0):
    workers = min(4, (os.cpu_count() or 1) + spare)
    run(PYTHON, "-m", "pytest", "-q", f"-n{workers}", "--dist=worksteal", *arguments)


def main():
    parser = argparse.ArgumentParser(
        prog="python3 -m tests", description=__doc__, epilog="Other arguments go to pytest."
    )
    parser.add_argument("--all-engines", action="store_true", help="also WebKit, Firefox and Orca")
    parser.add_argument("--quick", action="store_true", help="no browser, linter or slow test")
    args, for_pytest = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The tests need Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    if args.quick:
        make_environment()
        run_pytest("-m", "not slow", "--ignore=tests/browser", *for_pytest)
        return
    with ThreadPoolExecutor() as pool:
        jobs = [
            pool.submit(job, args.all_engines) for job in (install_from_debian, check_the_source)
        ]
        for job in (pool.submit(build_the_site), *jobs):
            job.result()
    if not find_chromium():
        run(PYTHON, "-m", "playwright", "install", "chromium")
    if not args.all_engines:
        for_pytest += [f"--ignore=tests/browser/test_{name}.py" for name in ("engines", "orca")]
    run_pytest(*for_pytest, spare=1)  # a browser test spends much of its time waiting for frames


if __name__ == "__main__":
    main()
