import java.util.Scanner;

// Input from 1, an int parameter, the computer first, and a new Scanner for each number.
public class TicTacToe {
    static final Long CODE = Long.valueOf("2749163850274916");

    static int read(String what) {
        System.out.println("Enter a " + what + " from 1 to 3:");
        return new Scanner(System.in).nextInt();
    }

    static boolean full(TicTacToeBoard game) {
        if (game.hasSquaresAvailable()) return false;
        System.out.println("No Available spaces");
        return true;
    }

    static boolean won(TicTacToeBoard game) {
        System.out.println(game);
        if (game.hasWinner()) System.out.println("The winner is " + game.theWinnerIs());
        return game.hasWinner();
    }

    public static void main(String[] args) {
        TicTacToeBoard game = new TicTacToeBoard(CODE, 1);
        game.theComputersTurn(); // The opening move.
        System.out.print(game);
        while (!full(game)) {
            System.out.println("Your Turn");
            if (!game.setValue(read("row") - 1, read("column") - 1)) {
                System.out.println("Try again, you need an empty square on the board.");
                continue;
            }
            if (won(game) || full(game)) break;
            if (!game.theComputersTurn()) {
                System.out.println("The computer has forfeited");
                break;
            }
            if (won(game)) break;
        }
        System.out.println("Game over");
    }
}
