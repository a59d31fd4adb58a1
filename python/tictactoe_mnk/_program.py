"""The commands that the package installs."""

import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from . import _core


def tictactoe() -> NoReturn:
    _run(_core.run_program, ["tictactoe", *_arguments()])


def pbrain() -> NoReturn:
    _run(_core.run_pbrain, _arguments())


def checker() -> NoReturn:
    _run(_core.run_checker, _arguments())


def _arguments() -> list[str]:
    """Return the arguments. Windows shells leave wildcards for the program to expand."""
    if sys.platform != "win32":
        return sys.argv[1:]
    interpreter_words = len(sys.orig_argv) - len(sys.argv[1:])
    return _core.command_line()[interpreter_words:]


def _run(program: Callable[[list[str]], int], arguments: list[str]) -> NoReturn:
    # Python's own handler would hold Ctrl-C back until the program had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(program(arguments))
