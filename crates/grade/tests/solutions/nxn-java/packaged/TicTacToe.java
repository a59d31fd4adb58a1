package assignment3;

import java.io.*;
import java.util.Arrays;

// A package line, a BufferedReader, a helper class, an overload, and System.exit at the end.
public class TicTacToe {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException { play(); }

    public static char[][] createBoard() { return createBoard(3); }

    public static char[][] createBoard(int size) {
        char[][] grid = new char[size][size];
        for (char[] row : grid) Arrays.fill(row, ' ');
        return grid;
    }

    public static void displayBoard(char[][] grid) {
        for (int y = 0; y <= 2 * grid.length; y++) {
            for (int x = 0; x <= 2 * grid.length; x++) {
                if (y % 2 == 0) System.out.print(x % 2 == 0 ? '+' : '-');
                else System.out.print(x % 2 == 0 ? '|' : grid[y / 2][x / 2]);
            }
            System.out.println();
        }
    }

    public static void writeOnBoard(char[][] grid, char symbol, int row, int col) {
        try {
            if (grid[row][col] != ' ') throw new IllegalArgumentException("Square already filled");
        } catch (ArrayIndexOutOfBoundsException e) {
            throw new IllegalArgumentException("No such square");
        }
        grid[row][col] = symbol;
    }

    public static void getUserMove(char[][] grid) throws IOException {
        while (true) {
            System.out.println("Type a row and a column, such as 0 1:");
            String[] words = reader.readLine().trim().split("[ ,]+");
            try {
                writeOnBoard(grid, 'x', Integer.parseInt(words[0]), Integer.parseInt(words[1]));
                return;
            } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException e) {
                System.err.println("You cannot play there.");
            }
        }
    }

    public static boolean checkForObviousMove(char[][] grid) {
        for (char symbol : "ox".toCharArray()) {
            for (Line line : Line.all(grid.length)) {
                if (line.count(grid, symbol) == grid.length - 1 && line.count(grid, ' ') == 1) {
                    line.fill(grid);
                    return true;
                }
            }
        }
        return false;
    }

    public static void getAIMove(char[][] grid) {
        boolean moved = checkForObviousMove(grid);
        while (!moved) {
            int row = (int) (Math.random() * grid.length);
            int col = (int) (Math.random() * grid.length);
            if (grid[row][col] == ' ') {
                grid[row][col] = 'o';
                moved = true;
            }
        }
    }

    public static char checkForWinner(char[][] grid) {
        for (Line line : Line.all(grid.length)) {
            if (line.count(grid, 'o') == grid.length) return 'o';
            if (line.count(grid, 'x') == grid.length) return 'x';
        }
        return ' ';
    }

    public static void play() throws IOException {
        System.out.println("Who is playing?");
        String player = reader.readLine();
        String answer;
        do {
            System.out.println("How many squares on a side?");
            answer = reader.readLine().trim();
        } while (!answer.matches("[1-9][0-9]*"));
        char[][] grid = createBoard(Integer.parseInt(answer));
        int coin = (int) (Math.random() * 2);
        System.out.println(coin == 0 ? "Heads: " + player + " goes first." : "Tails: I go first.");
        displayBoard(grid);
        for (int turn = 0; turn < grid.length * grid.length; turn++) {
            if (turn % 2 == coin) getUserMove(grid); else getAIMove(grid);
            displayBoard(grid); // After each move.
            if (checkForWinner(grid) != ' ') {
                System.out.println(checkForWinner(grid) == 'x' ? "Congratulations, " + player + "!" : "I win!");
                System.exit(0);
            }
        }
        System.out.println("Cat's game.");
        System.exit(0);
    }
}

class Line {
    final int row, col, down, right;

    Line(int row, int col, int down, int right) { this.row = row; this.col = col; this.down = down; this.right = right; }

    static Line[] all(int n) {
        Line[] lines = new Line[2 * n + 2];
        for (int i = 0; i < n; i++) {
            lines[i] = new Line(i, 0, 0, 1);
            lines[n + i] = new Line(0, i, 1, 0);
        }
        lines[2 * n] = new Line(0, 0, 1, 1);
        lines[2 * n + 1] = new Line(0, n - 1, 1, -1);
        return lines;
    }

    int count(char[][] grid, char symbol) {
        int count = 0;
        for (int i = 0; i < grid.length; i++) if (grid[row + i * down][col + i * right] == symbol) count++;
        return count;
    }

    void fill(char[][] grid) {
        for (int i = 0; i < grid.length; i++)
            if (grid[row + i * down][col + i * right] == ' ') grid[row + i * down][col + i * right] = 'o';
    }
}
