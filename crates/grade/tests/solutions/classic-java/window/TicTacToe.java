import java.util.Scanner;

// Input from 0, an int parameter, and the computer second. The board is shown only in the teacher's window.
public class TicTacToe {
    static Scanner keys = new Scanner(System.in);
    static TicTacToeBoard board = new TicTacToeBoard(2953071846295307L, 2);

    public static void main(String[] args) {
        String end = null;
        while (end == null) end = round();
        System.out.println(end);
        System.out.println("Game over");
    }

    static String round() {
        if (!board.hasSquaresAvailable()) return "No Available spaces";
        System.out.println("Your Turn\nWhich row?");
        int r = keys.nextInt();
        System.out.println("Which column?");
        int c = keys.nextInt();
        if (!board.setValue(r, c)) {
            System.out.println("Try again (not a free square)");
            return null;
        }
        if (board.hasWinner()) return "The winner is " + board.theWinnerIs();
        if (board.hasSquaresAvailable() == false) return "No Available spaces";
        if (!board.theComputersTurn()) return "The computer has forfeited";
        return board.hasWinner() ? "The winner is " + board.theWinnerIs() : null;
    }
}
