"""The errors that a caller may want to tell apart. Each is a ``ValueError``."""

from typing import Literal

IllegalKind = Literal["off_board", "taken", "forbidden", "game_over"]


class NotationError(ValueError):
    """The text is not a position."""


class IllegalMove(ValueError):
    """The move cannot be played, and ``kind`` says why."""

    def __init__(self, message: str, kind: IllegalKind) -> None:
        # Both go to the base class, so that it can be pickled.
        super().__init__(message, kind)
        self.kind = kind

    def __str__(self) -> str:
        return str(self.args[0])


class InvalidProof(ValueError):
    """A step is false or unreadable, or a claim is missing."""
