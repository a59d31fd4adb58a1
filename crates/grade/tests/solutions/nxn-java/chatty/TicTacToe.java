import java.util.Scanner;

// Methods that are not public, a new Scanner for each answer, much talk, and a computer that takes the first empty cell.
class TicTacToe {
    static char[][] createBoard(int n) {
        char[][] b = new char[n][n];
        for (int k = 0; k < n * n; k++) b[k / n][k % n] = ' ';
        return b;
    }

    static void displayBoard(char[][] b) {
        StringBuilder text = new StringBuilder("+" + "-+".repeat(b.length));
        for (char[] row : b) {
            text.append("\n|");
            for (char c : row) text.append(c).append('|');
            text.append("\n+").append("-+".repeat(row.length));
        }
        System.out.println(text);
    }

    static void writeOnBoard(char[][] b, char c, int i, int j) {
        if (i < 0 || i > b.length - 1) throw new IllegalArgumentException("Bad row");
        if (j < 0 || j > b.length - 1) throw new IllegalArgumentException("Bad column");
        if (b[i][j] == 'x' || b[i][j] == 'o') throw new IllegalArgumentException("Taken");
        b[i][j] = c;
    }

    static int number(String question) {
        System.out.println(question);
        Scanner s = new Scanner(System.in);
        return s.hasNextInt() ? s.nextInt() : -1;
    }

    static void getUserMove(char[][] b) {
        int i, j;
        do {
            i = number("Which row, from 0 to " + (b.length - 1) + "?");
            j = number("And which column?");
        } while (i < 0 || i >= b.length || j < 0 || j >= b.length || b[i][j] != ' ');
        b[i][j] = 'x';
    }

    static boolean through(char[][] b, char c, int i, int j) {
        int n = b.length;
        boolean row = true, col = true, main = i == j, anti = i + j == n - 1;
        for (int k = 0; k < n; k++) {
            if (k != j && b[i][k] != c) row = false;
            if (k != i && b[k][j] != c) col = false;
            if (k != i && b[k][k] != c) main = false;
            if (k != i && b[k][n - 1 - k] != c) anti = false;
        }
        return row || col || main || anti;
    }

    static boolean checkForObviousMove(char[][] b) {
        int n = b.length, best = -1;
        for (int k = 0; k < n * n; k++) {
            if (b[k / n][k % n] != ' ') continue;
            if (through(b, 'o', k / n, k % n)) { best = k; break; }
            if (through(b, 'x', k / n, k % n)) best = k;
        }
        if (best < 0) return false;
        System.out.println("I spy an obvious move.");
        writeOnBoard(b, 'o', best / n, best % n);
        return true;
    }

    static void getAIMove(char[][] b) {
        System.out.println("Thinking...");
        if (checkForObviousMove(b)) return;
        for (char[] row : b)
            for (int j = 0; j < row.length; j++)
                if (row[j] == ' ') { row[j] = 'o'; return; }
    }

    static char checkForWinner(char[][] b) {
        for (int i = 0; i < b.length; i++)
            for (int j = 0; j < b.length; j++)
                if (b[i][j] != ' ' && through(b, b[i][j], i, j)) return b[i][j];
        return ' ';
    }

    public static void main(String[] args) { play(); }

    static void play() {
        System.out.println("*** TIC TAC TOE ***\nFill a row, a column or a diagonal to win.\nWhat should I call you?");
        String name = new Scanner(System.in).nextLine();
        int n = -1;
        while (n < 1) n = number("Size of the board, " + name + "?");
        char[][] b = createBoard(n);
        boolean mine = Math.random() < 0.5;
        System.out.println("Flipping a coin... " + (mine ? "Computer" : name) + " begins.");
        int left = n * n;
        do {
            if (mine) getAIMove(b); else getUserMove(b);
            displayBoard(b);
            mine = !mine;
        } while (--left > 0 && checkForWinner(b) == ' ');
        switch (checkForWinner(b)) {
            case 'x': System.out.println("Well done, you beat the computer!"); break;
            case 'o': System.out.println("Sorry, " + name + ", the computer beat you."); break;
            default: System.out.println("Stalemate.");
        }
        System.out.println("Thanks for playing.");
    }
}
