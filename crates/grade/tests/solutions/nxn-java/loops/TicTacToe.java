import java.util.Random;
import java.util.Scanner;

// A beginner's solution: plain loops, and a new Scanner in each method that reads.
public class TicTacToe {
    public static void main(String[] args) { play(); }

    public static char[][] createBoard(int n) {
        char[][] board = new char[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) board[i][j] = ' ';
        return board;
    }

    public static void displayBoard(char[][] board) {
        String rule = "+";
        for (int i = 0; i < board.length; i++) rule += "-+";
        for (int i = 0; i < board.length; i++) {
            System.out.println(rule);
            for (int j = 0; j < board.length; j++) System.out.print("|" + board[i][j]);
            System.out.println("|");
        }
        System.out.println(rule); // The bottom edge.
    }

    public static void writeOnBoard(char[][] board, char c, int x, int y) {
        if (x < 0 || y < 0 || x >= board.length || y >= board.length)
            throw new IllegalArgumentException("That cell does not exist.");
        if (board[x][y] != ' ') throw new IllegalArgumentException("That cell is in use.");
        board[x][y] = c;
    }

    public static void getUserMove(char[][] board) {
        Scanner in = new Scanner(System.in);
        System.out.println("Please enter your move:");
        int row = in.nextInt();
        int col = in.nextInt();
        while (row < 0 || col < 0 || row >= board.length || col >= board.length || board[row][col] != ' ') {
            System.out.println("Invalid move, enter another:");
            row = in.nextInt(); col = in.nextInt();
        }
        writeOnBoard(board, 'x', row, col);
    }

    public static boolean checkForObviousMove(char[][] board) {
        return finishLine(board, 'o') || finishLine(board, 'x');
    }

    private static boolean finishLine(char[][] board, char c) {
        for (int a = 0; a < board.length; a++) {
            for (int b = 0; b < board.length; b++) {
                if (board[a][b] != ' ') continue;
                board[a][b] = c;
                boolean wins = hasLine(board, c);
                board[a][b] = ' ';
                if (wins) { writeOnBoard(board, 'o', a, b); return true; }
            }
        }
        return false;
    }

    public static void getAIMove(char[][] board) {
        if (checkForObviousMove(board)) return;
        Random random = new Random();
        int r, c;
        do {
            r = random.nextInt(board.length);
            c = random.nextInt(board.length);
        } while (board[r][c] != ' ');
        writeOnBoard(board, 'o', r, c);
    }

    private static boolean hasLine(char[][] board, char c) {
        int n = board.length, falling = 0, rising = 0;
        for (int k = 0; k < n; k++) {
            int across = 0, down = 0;
            for (int m = 0; m < n; m++) {
                if (board[k][m] == c) across++;
                if (board[m][k] == c) down++;
            }
            if (across == n || down == n) return true;
            if (board[k][k] == c) falling++;
            if (board[k][n - 1 - k] == c) rising++;
        }
        return falling == n || rising == n;
    }

    public static char checkForWinner(char[][] board) {
        if (hasLine(board, 'x')) return 'x';
        if (hasLine(board, 'o')) return 'o';
        return ' ';
    }

    public static void play() {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Please enter your name:");
        String name = keyboard.nextLine();
        System.out.println("Welcome, " + name + "! Choose the dimension of your board:");
        while (!keyboard.hasNextInt()) {
            keyboard.next();
            System.out.println("That is not an integer. Choose the dimension:");
        }
        int n = keyboard.nextInt();
        char[][] board = createBoard(n);
        boolean user = new Random().nextInt(2) == 0;
        System.out.println(user ? "You have the first move." : "The AI has the first move.");
        for (int moves = 0; moves < n * n && checkForWinner(board) == ' '; moves++) {
            if (user) getUserMove(board); else getAIMove(board);
            displayBoard(board);
            user = !user;
        }
        char winner = checkForWinner(board);
        if (winner == 'x') System.out.println("GAME OVER! You won!");
        else if (winner == 'o') System.out.println("GAME OVER! You lost.");
        else System.out.println("GAME OVER! It is a tie.");
    }
}
