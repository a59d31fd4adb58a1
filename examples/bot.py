"""A tiny bot: it wins if it can, blocks if it must, and otherwise takes the first empty cell."""

import sys


def completes(rows: list[str], row: int, col: int, mark: str, line: int) -> bool:
    def run(down: int, right: int) -> int:
        r, c, length = row + down, col + right, 0
        while 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == mark:
            r, c, length = r + down, c + right, length + 1
        return length

    return any(run(d, r) + 1 + run(-d, -r) >= line for d, r in [(0, 1), (1, 0), (1, 1), (1, -1)])


for position in sys.stdin:
    board, turn, line = position.split()
    rows = board.split("/")
    empty = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]
    marks = "xo" if turn == "x" else "ox"
    obvious = [cell for mark in marks for cell in empty if completes(rows, *cell, mark, int(line))]
    print(*(obvious or empty)[0], flush=True)  # Without the flush, the answer would never arrive.
