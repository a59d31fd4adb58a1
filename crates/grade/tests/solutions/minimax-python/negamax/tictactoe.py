"""Negamax with generators, a table of positions, an opening move and prints on import."""

import sys

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
SEEN = {}
print("tictactoe loaded")


class IllegalMove(Exception):
    pass


def cells(board):
    for row in board:
        yield from row


def player(board):
    return (X, O)[sum(1 for cell in cells(board) if cell) % 2]


def actions(board):
    if terminal(board):
        return ()
    return tuple(divmod(k, 3) for k, cell in enumerate(cells(board)) if not cell)


def result(board, action):
    if tuple(action) not in actions(board):
        raise IllegalMove(action)
    flat = list(cells(board))
    flat[3 * action[0] + action[1]] = player(board)
    return [flat[0:3], flat[3:6], flat[6:9]]


def winner(board):
    flat = list(cells(board))
    marks = ({flat[int(k)] for k in line} for line in LINES)
    return next((m.pop() for m in marks if m in ({X}, {O})), None)


def terminal(board):
    return bool(winner(board)) or all(cells(board))


def utility(board):
    return (winner(board) == X) - (winner(board) == O)


def negamax(board):
    key = str(board)
    if key not in SEEN:
        if terminal(board):
            SEEN[key] = -abs(utility(board)), None
        else:
            SEEN[key] = max((-negamax(result(board, a))[0], a) for a in actions(board))
    return SEEN[key]


def minimax(board):
    if board == initial_state():
        return (1, 1)
    print("positions:", len(SEEN), file=sys.stderr)
    return negamax(board)[1]


if __name__ == "__main__":
    print(minimax(initial_state()))
