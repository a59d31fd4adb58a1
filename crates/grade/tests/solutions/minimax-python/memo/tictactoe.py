"""Memoised values and a random choice among the best moves."""

import random
from functools import cache

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    if terminal(board):
        return None
    return X if len(actions(board)) % 2 == 1 else O


def actions(board):
    return {
        (r, c)
        for r, row in enumerate(board)
        for c, cell in enumerate(row)
        if cell is None
    }


def result(board, action):
    if action not in actions(board):
        raise ValueError(action)
    after = [list(row) for row in board]
    after[action[0]][action[1]] = player(board)
    return after


def winner(board):
    lines = list(board) + list(zip(*board, strict=True))
    lines.append([board[i][i] for i in range(3)])
    lines.append([board[i][2 - i] for i in range(3)])
    for line in lines:
        if len(set(line)) == 1 and line[0] is not None:
            return line[0]
    return None


def terminal(board):
    return winner(board) is not None or len(actions(board)) == 0


def utility(board):
    if not terminal(board):
        raise ValueError("The game is not over")
    return {X: 1, O: -1}.get(winner(board), 0)


def freeze(board):
    return tuple(map(tuple, board))


@cache
def value(board):
    if terminal(board):
        return utility(board)
    pick = max if player(board) == X else min
    return pick(value(freeze(result(board, a))) for a in actions(board))


def minimax(board):
    if terminal(board):
        return None
    goal = value(freeze(board))
    best = [a for a in actions(board) if value(freeze(result(board, a))) == goal]
    return random.choice(best)
