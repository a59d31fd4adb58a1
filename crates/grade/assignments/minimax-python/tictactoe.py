"""Tic-tac-toe. A board is three lists of three of "X", "O" and None. X always starts."""

X = "X"
O = "O"
EMPTY = None


def player(board):
    """Returns whose turn it is."""
    raise NotImplementedError


def actions(board):
    """Returns every empty cell, as (row, col)."""
    raise NotImplementedError


def result(board, action):
    """Returns a new board with the move made. Raises an exception if it is illegal."""
    raise NotImplementedError


def winner(board):
    """Returns X, O, or None if nobody has a line."""
    raise NotImplementedError


def terminal(board):
    """Returns whether the game is over."""
    raise NotImplementedError


def utility(board):
    """Returns 1 if X has won, -1 if O has won, and 0 for a draw."""
    raise NotImplementedError


def minimax(board):
    """Returns a best move for the side to move, or None if the game is over."""
    raise NotImplementedError
