"""Alpha-beta, with lists and a debugging print."""

import math

X = "X"
O = "O"
EMPTY = None


def initial_state():
    return [[EMPTY] * 3 for _ in range(3)]


def player(board):
    xs = sum(row.count(X) for row in board)
    os = sum(row.count(O) for row in board)
    return O if xs > os else X


def actions(board):
    moves = []
    for i in range(3):
        for j in range(3):
            if board[i][j] == EMPTY:
                moves.append((i, j))
    return moves


def result(board, action):
    i, j = action
    if not (0 <= i < 3 and 0 <= j < 3):
        raise IndexError("off the board")
    if board[i][j] is not EMPTY:
        raise ValueError("taken")
    new = [row[:] for row in board]
    new[i][j] = player(board)
    return new


def winner(board):
    for mark in (X, O):
        for k in range(3):
            if board[k] == [mark] * 3:
                return mark
            if [row[k] for row in board] == [mark] * 3:
                return mark
        if board[0][0] == board[1][1] == board[2][2] == mark:
            return mark
        if board[0][2] == board[1][1] == board[2][0] == mark:
            return mark
    return None


def terminal(board):
    if winner(board):
        return True
    return all(EMPTY not in row for row in board)


def utility(board):
    if winner(board) == X:
        return 1
    if winner(board) == O:
        return -1
    return 0


def search(board, alpha, beta):
    if terminal(board):
        return utility(board), None
    best = None
    for move in actions(board):
        score = search(result(board, move), alpha, beta)[0]
        if player(board) == X and score > alpha:
            alpha, best = score, move
        if player(board) == O and score < beta:
            beta, best = score, move
        if alpha >= beta:
            break
    return (alpha if player(board) == X else beta), best


def minimax(board):
    score, move = search(board, -math.inf, math.inf)
    print("DEBUG", board, score, move)
    return move
