"""A bot to start from: it wins if it can, blocks if it must, or takes the first empty cell.

Change `choose`, and check it with: tictactoe audit bot.py
"""

import sys


def choose(rows: list[str], mark: str, line: int) -> tuple[int, int]:
    """`rows[row][col]` is "x", "o" or ".". You are `mark`, and `line` in a row win."""
    empty = [
        (r, c)
        for r, row in enumerate(rows)
        for c, cell in enumerate(row)
        if cell == "."
    ]
    opponent = "o" if mark == "x" else "x"
    for player in (mark, opponent):
        for row, col in empty:
            if completes_line(rows, row, col, player, line):
                return row, col
    return empty[0]


def completes_line(rows: list[str], row: int, col: int, mark: str, line: int) -> bool:
    def run(down: int, right: int) -> int:
        r, c, length = row + down, col + right, 0
        while 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == mark:
            r, c, length = r + down, c + right, length + 1
        return length

    directions = [(0, 1), (1, 0), (1, 1), (1, -1)]
    return any(run(d, r) + 1 + run(-d, -r) >= line for d, r in directions)


if __name__ == "__main__":
    # Each line is a position, such as "x../.o./xo. o 3". Print nothing but the answer here.
    # To debug, use print(..., file=sys.stderr).
    for position in sys.stdin:
        board, turn, length = position.split()[:3]
        row, col = choose(board.split("/"), turn, int(length))
        print(row, col, flush=True)  # Without the flush, the answer would never arrive.
