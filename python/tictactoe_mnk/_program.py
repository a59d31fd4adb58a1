"""The commands that the package installs."""

import signal
import sys
from typing import NoReturn

from . import _core


def tictactoe() -> NoReturn:
    _run(sys.argv[1:])


def pbrain() -> NoReturn:
    asked = [word for word in sys.argv[1:] if word in ("--help", "--version")]
    _run(asked[:1] or ["engine"])


def checker() -> NoReturn:
    _let_interrupts_through()
    sys.exit(_core.run_checker(sys.argv[1:]))


def _run(arguments: list[str]) -> NoReturn:
    _let_interrupts_through()
    sys.exit(_core.run_program(["tictactoe", *arguments]))


def _let_interrupts_through() -> None:
    # Python's own handler would hold Ctrl-C back until the program had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
