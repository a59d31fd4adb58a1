"""Calls a student's Python functions for the grader. `src/protocol.rs` describes the messages."""

from __future__ import annotations

import contextlib
import copy
import io
import itertools
import json
import math
import os
import random
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterable
from typing import Any

MAX_PRINTED = 1 << 16
MAX_ITEMS = 1000

# The protocol gets its own copies of the standard streams, so that nothing a student runs can disturb it.
requests = os.fdopen(os.dup(0), encoding="utf-8")
events = os.fdopen(os.dup(1), "w", encoding="utf-8")
for descriptor in (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)

folder, main_file = os.getcwd(), sys.argv[1]
deadline = math.inf
is_loading = False
answers: dict[str, dict[str, Any]] = {}


class Stopped(BaseException):
    """The grader has seen enough of this call."""


class Screen(io.StringIO):
    """Keeps the start of what is printed. A search may print a great deal and still be right."""

    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < MAX_PRINTED else len(text)

    def reconfigure(self, **_: object) -> None:
        pass


class Keyboard(io.TextIOBase):
    """Asks the grader for one line at a time."""

    def readline(self, _: int | None = -1, /) -> str:  # type: ignore[override]
        if is_loading:
            raise Stopped
        return str(ask(event="read")["line"]) + "\n"


screen = Screen()


def send(**event: object) -> None:
    event["printed"] = screen.getvalue().encode(errors="replace").decode()
    screen.seek(0)
    screen.truncate()
    print("@" + json.dumps(event), file=events, flush=True)


def ask(**event: object) -> dict[str, Any]:
    send(**event)
    reply: dict[str, Any] = json.loads(requests.readline())
    if reply.get("stop"):
        raise Stopped
    return reply


def encode(value: Any, depth: int = 0) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str):
        return value[:MAX_ITEMS].encode(errors="replace").decode()
    if value is None or isinstance(value, (int, float)) and abs(value) < 1e15:
        return value
    if isinstance(value, Iterable) and depth < 3:
        return [encode(item, depth + 1) for item in itertools.islice(value, MAX_ITEMS)]
    return {"object": type(value).__name__}


def decode(value: Any) -> Any:
    """Copies a value. A cell becomes a tuple."""
    if not isinstance(value, list):
        return value
    is_cell = bool(value) and isinstance(value[0], int)
    return tuple(value) if is_cell else [list(row) for row in value]


def place(frames: Iterable[traceback.FrameSummary]) -> str | None:
    """The innermost line of the student's own files."""
    own = [each for each in frames if os.path.dirname(each.filename) == folder]
    return f"{os.path.basename(own[-1].filename)}:{own[-1].lineno}" if own else None


def describe(error: BaseException) -> dict[str, object]:
    kinds = [(Stopped, "stopped"), (SystemExit, "exit"), (BaseException, "exception")]
    description: dict[str, object] = {
        "kind": next(kind for base, kind in kinds if isinstance(error, base)),
        "types": [base.__name__ for base in type(error).__mro__],
        "message": encode(str(error)),
        "place": place(traceback.extract_tb(error.__traceback__)),
    }
    if isinstance(error, SyntaxError):
        name = os.path.basename(error.filename or main_file)
        description.update(message=error.msg, place=f"{name}:{error.lineno}")
    return description


def replacement(name: str) -> Callable[..., object]:
    """A function that gets the right answer from the grader."""

    def call(*arguments: Any) -> object:
        key = f"{name}{arguments}"
        reply = answers.get(key) or ask(
            event="enter", function=name, arguments=encode(arguments)
        )
        if "board" in reply:
            for index, row in enumerate(reply["board"]):
                arguments[0][index][:] = row
        else:
            answers[key] = reply
        screen.write(reply.get("print", ""))
        if "throw" in reply:
            raise ValueError(reply["throw"])
        if reply.get("is_cells"):
            return [tuple(cell) for cell in reply["value"]]
        return decode(reply.get("value"))

    return call


def load() -> types.ModuleType:
    """Runs the module. A game that it starts by itself is stopped when it asks for input."""
    global is_loading
    path = os.path.join(folder, main_file)
    module = types.ModuleType(main_file.removesuffix(".py"))
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), path, "exec")
    is_loading = True
    with contextlib.suppress(Stopped, SystemExit):
        exec(code, vars(module))  # noqa: S102
    is_loading = False
    return module


def call(module: types.ModuleType, request: dict[str, Any]) -> dict[str, object]:
    names = vars(module)
    if not callable(names.get(request["function"])):
        return {"error": {"kind": "missing"}}
    originals = {name: names[name] for name in request["watch"] if name in names}
    names.update({name: replacement(name) for name in request["watch"]})
    arguments = [decode(argument) for argument in request["arguments"]]
    try:
        value = names[request["function"]](*arguments)
        rows = value if isinstance(value, list) else []
        is_shared = len({id(row) for row in rows}) < len(rows)
        outcome = {"value": encode(value), "has_shared_rows": is_shared}
    except BaseException as error:  # noqa: BLE001
        outcome = {"error": describe(error)}
    for name in request["watch"]:
        del names[name]
    names.update(originals)
    return {**outcome, "arguments": encode(arguments)}


def watch_time(sleep: Callable[[float], None]) -> None:
    while time.process_time() < deadline:
        sleep(0.05)
    send(event="done", error={"kind": "timeout"})
    os._exit(0)


def copy_quickly(
    value: Any, memo: Any = None, deepcopy: Callable[..., Any] = copy.deepcopy
) -> Any:
    """Copies a board as `deepcopy` would. Plain minimax spends most of its time there."""
    if type(value) is list and len(value) == 3 and memo is None:
        a, b, c = value
        is_board = (
            type(a) is type(b) is type(c) is list and a is not b is not c is not a
        )
        if is_board and set(map(type, a + b + c)) <= {str, int, type(None)}:
            return [a[:], b[:], c[:]]
    return deepcopy(value, memo)


def main() -> None:
    global deadline
    threading.Thread(target=watch_time, args=[time.sleep], daemon=True).start()
    vars(time)["sleep"] = lambda _: None
    vars(copy)["deepcopy"] = copy_quickly
    sys.stdin, sys.stdout, sys.path[0], sys.argv = (
        Keyboard(),
        screen,
        folder,
        [main_file],
    )
    module = None
    for line in requests:
        request = json.loads(line)
        random.seed(request["seed"])
        deadline = time.process_time() + request["seconds"]
        try:
            if module is None or request["is_fresh"]:
                module = load()
            outcome = call(module, request) if request["function"] else {}
        except BaseException as error:  # noqa: BLE001
            outcome = {"error": describe(error)}
        deadline = math.inf
        send(event="done", **outcome)


main()
