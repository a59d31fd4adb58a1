"""Proofs in parts, and checking them."""

import hashlib
import os
import tempfile
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import cast

from . import _core
from ._arguments import AnyPath, Limits, as_position
from ._core import Position
from ._executor import in_order
from ._results import Value

# A part is a position and a flag: true asks whether x wins, and false whether o wins.
Part = tuple[Position, bool]


def prove_in_parts(
    position: Position | str,
    folder: AnyPath,
    *,
    plies: int = 3,
    executor: Executor | None = None,
    time: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
    memory: int = 256,
) -> Value:
    """Prove a freestyle position's value, with one task for each position ``plies`` ahead.

    Parts that are already in ``folder`` are taken on trust and not proven again, so confirm the
    value with ``check_proofs(folder)``. The workers need not see the folder. The limits are for
    each part. If they leave one open, the value is ``"unknown"``.
    """
    position = as_position(position)
    limits = Limits(time, nodes, threads, memory)
    parts = _core.Parts(position, plies, limits)
    work = partial(_prove, limits)
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    tried: set[Part] = set()
    while pending := parts.pending():
        tasks = []
        for part in pending:
            if kept := next(folder.glob(f"{_name(part)}-*.proof"), None):
                parts.answer(*part, kept.stem.rpartition("-")[2])
            elif part not in tried:
                tasks.append(part)
        tried.update(tasks)
        found = in_order(executor, work, tasks)
        for part, (value, text) in zip(tasks, found, strict=True):
            parts.answer(*part, value)
            if text:
                _save(folder / f"{_name(part)}-{value}.proof", text)
        if parts.pending() == pending:
            return "unknown"
    value, text = parts.conclude()
    _save(folder / f"value-{_digest(str(position))}.proof", text)
    return cast(Value, value)


def check_proofs(*paths: AnyPath, memory: int = 4096) -> dict[Position, Value]:
    """Check proofs together, as ``tictactoe-check`` does. A folder stands for its ``*.proof``.

    It gives the value of each position that they prove, or raises ``InvalidProof`` with the
    reason. A proof that needs more than ``memory`` MiB raises ``MemoryError``.
    """
    files: list[Path] = []
    for path in map(Path, paths):
        files += sorted(path.glob("*.proof")) if path.is_dir() else [path]
    if not files:
        raise ValueError("there is no proof to check")
    proven = _core.check_proof(files, memory)
    return {Position(text): cast(Value, value) for text, value in proven}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _name(part: Part) -> str:
    position, is_x = part
    return f"part-{_digest(f'{position} {is_x}')}"


def _prove(limits: Limits, part: Part) -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "part.proof")
        value = _core.prove_part(*part, limits, path)
        return value, b"" if value == "unknown" else path.read_bytes()


def _save(path: Path, text: bytes) -> None:
    """Write a temporary file and rename it, so that a saved proof is always complete."""
    unfinished = path.with_name(f".{path.stem}.tmp")
    unfinished.write_bytes(text)
    os.replace(unfinished, path)
