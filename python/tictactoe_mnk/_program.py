"""The commands that the package installs."""

import glob
import signal
import sys
from typing import NoReturn

from . import _core


def tictactoe() -> NoReturn:
    _run(_arguments())


def pbrain() -> NoReturn:
    if {"--help", "--version"} & set(sys.argv[1:]):
        print(f"pbrain-tictactoe {_core.VERSION}")
        print("Speaks the Gomocup protocol. For flags, use `tictactoe engine`.")
        sys.exit(0)
    _run(["engine"])


def checker() -> NoReturn:
    _restore_default_interrupt()
    sys.exit(_core.run_checker(_arguments()))


def _arguments() -> list[str]:
    """The shells of Windows leave wildcards to the program."""
    if sys.platform != "win32":
        return sys.argv[1:]
    return [name for word in sys.argv[1:] for name in sorted(glob.glob(word)) or [word]]


def _run(arguments: list[str]) -> NoReturn:
    _restore_default_interrupt()
    sys.exit(_core.run_program(["tictactoe", *arguments]))


def _restore_default_interrupt() -> None:
    # Python's own handler would hold Ctrl-C back until the program had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
