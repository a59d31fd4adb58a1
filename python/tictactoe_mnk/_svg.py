"""A position as the picture that a notebook shows."""

from ._core import Position

# These lengths are in pixels.
MAX_CELL_SIDE = 56
MAX_BOARD_SIDE = 520
MIN_CELL_SIDE = 14
MARGIN = 22


def svg(position: Position) -> str:
    rows, cols = position.rows, position.cols
    side = max(MIN_CELL_SIDE, min(MAX_CELL_SIDE, MAX_BOARD_SIDE // max(rows, cols)))
    width, height = max(MARGIN + cols * side + 4, 110), 2 * MARGIN + rows * side
    winning = set(position.winning_line())
    parts = [f'<rect width="{width}" height="{height}" fill="white"/>']
    for row, marks in enumerate(position.board):
        parts.append(_label(MARGIN / 2, MARGIN + (row + 0.5) * side, str(row)))
        for col, mark in enumerate(marks):
            place = (
                f"translate({MARGIN + col * side} {MARGIN + row * side}) scale({side})"
            )
            parts.append(
                f'<g transform="{place}">{_cell(mark, (row, col) in winning)}</g>'
            )
    parts += [
        _label(MARGIN + (col + 0.5) * side, MARGIN / 2, str(col)) for col in range(cols)
    ]
    status = _status(position)
    parts.append(_label((MARGIN + width) / 2, height - MARGIN / 2, status))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img"><title>{position}</title>'
        f"{''.join(parts)}</svg>"
    )


def _cell(mark: str, is_winning: bool) -> str:
    """Draw one cell, in a square of side 1."""
    fill = "#ffe9a8" if is_winning else "#faf8f3"
    square = (
        f'<rect width="1" height="1" fill="{fill}" stroke="#999" stroke-width=".03"/>'
    )
    pen = 'fill="none" stroke-width=".11" stroke-linecap="round"'
    if mark == "x":
        return f'{square}<path d="M.25 .25 .75 .75M.75 .25 .25 .75" stroke="#1f5fbf" {pen}/>'
    if mark == "o":
        return f'{square}<circle cx=".5" cy=".5" r=".27" stroke="#c8500f" {pen}/>'
    return square


def _label(x: float, y: float, text: str) -> str:
    style = 'font-family="sans-serif" font-size="11" text-anchor="middle" fill="#444"'
    return f'<text x="{x}" y="{y + 4}" {style}>{text}</text>'


def _status(position: Position) -> str:
    if position.result is None:
        return f"{position.turn} to move"
    return "A draw" if position.result == "draw" else f"{position.result} has won"
