import java.util.Scanner;

/**
 * A bot to start from: it wins if it can, blocks if it must, or takes the first empty cell.
 *
 * <p>Change {@code choose}, and check it with: tictactoe audit Bot.java
 */
public class Bot {
    record Cell(int row, int col) {}

    static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    /** Each cell of rows is 'x', 'o' or '.'. You are mark, and line in a row win. */
    static Cell choose(String[] rows, char mark, int line) {
        char opponent = mark == 'x' ? 'o' : 'x';
        Cell firstEmpty = null;
        for (char player : new char[] {mark, opponent}) {
            for (int row = 0; row < rows.length; row++) {
                for (int col = 0; col < rows[row].length(); col++) {
                    if (rows[row].charAt(col) != '.') {
                        continue;
                    }
                    Cell cell = new Cell(row, col);
                    if (completesLine(rows, cell, player, line)) {
                        return cell;
                    }
                    if (firstEmpty == null) {
                        firstEmpty = cell;
                    }
                }
            }
        }
        return firstEmpty;
    }

    static boolean completesLine(String[] rows, Cell cell, char mark, int line) {
        for (int[] step : DIRECTIONS) {
            int ahead = run(rows, cell, step[0], step[1], mark);
            int behind = run(rows, cell, -step[0], -step[1], mark);
            if (ahead + 1 + behind >= line) {
                return true;
            }
        }
        return false;
    }

    /** How many of mark follow the cell in one direction. */
    static int run(String[] rows, Cell cell, int down, int right, char mark) {
        int row = cell.row() + down;
        int col = cell.col() + right;
        int length = 0;
        while (0 <= row && row < rows.length && 0 <= col && col < rows[row].length()
                && rows[row].charAt(col) == mark) {
            row += down;
            col += right;
            length++;
        }
        return length;
    }

    /**
     * Each line is a position, such as "x../.o./xo. o 3". Print nothing but the answer here. To
     * debug, use System.err.
     */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            Cell cell = choose(words[0].split("/"), words[1].charAt(0), Integer.parseInt(words[2]));
            System.out.println(cell.row() + " " + cell.col());
            System.out.flush();
        }
    }
}
