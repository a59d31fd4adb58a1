package edu.course.game;

import java.util.*;

public class TicTacToeBoard {
    private final Character[][] grid = new Character[3][3];
    private final boolean computerSecond;
    private Character winner;

    public TicTacToeBoard(Long code, boolean computerIsPlayerTwo) {
        if (code.toString().length() != 16) throw new IllegalArgumentException("Invalid security code");
        computerSecond = computerIsPlayerTwo;
    }

    public void show() {
        for (Character[] row : grid) System.out.println(Arrays.toString(row).replace("null", "_"));
    }

    public boolean setValue(int row, int col) { return setValue(row, col, computerSecond ? 'X' : 'O'); }

    private boolean setValue(int row, int col, char mark) {
        try {
            if (grid[row][col] != null) return false;
        } catch (ArrayIndexOutOfBoundsException e) {
            return false; // Off the board.
        }
        grid[row][col] = mark;
        return true;
    }

    public boolean hasSquaresAvailable() { return Arrays.stream(grid).flatMap(Arrays::stream).anyMatch(Objects::isNull); }

    public boolean theComputersTurn() {
        List<Integer> cells = Arrays.asList(0, 1, 2, 3, 4, 5, 6, 7, 8);
        Collections.shuffle(cells);
        for (int k : cells) if (setValue(k / 3, k % 3, computerSecond ? 'O' : 'X')) return true;
        return false;
    }

    private boolean line(int r, int c, int dr, int dc) {
        Character first = grid[r][c];
        if (first == null || first != grid[r + dr][c + dc] || first != grid[r + 2 * dr][c + 2 * dc]) return false;
        winner = first;
        return true;
    }

    public boolean hasWinner() {
        winner = null;
        for (int i = 0; i < 3; i++) if (line(i, 0, 0, 1) || line(0, i, 1, 0)) return true;
        return line(0, 0, 1, 1) || line(2, 0, -1, 1);
    }

    public Character theWinnerIs() { return hasWinner() ? winner : null; }
}
