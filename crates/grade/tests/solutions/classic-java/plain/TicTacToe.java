import java.util.Scanner;

// Input from 0, a boolean parameter, and the computer second.
public class TicTacToe {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        TicTacToeBoard board = new TicTacToeBoard(2468035791357924L, false);
        while (true) {
            if (!board.hasSquaresAvailable()) { System.out.println("No Available spaces"); break; } // Before the person.
            System.out.println("Your Turn");
            System.out.print("Row (0-2): ");
            int row = in.nextInt();
            System.out.print("Column (0-2): ");
            int col = in.nextInt();
            if (!board.setValue(row, col)) { System.out.println("Try again: that square is taken or off the board"); continue; }
            board.print();
            if (board.hasWinner()) { System.out.println("The winner is " + board.theWinnerIs()); break; } // The person.
            if (!board.hasSquaresAvailable()) { System.out.println("No Available spaces"); break; } // Before the computer.
            if (!board.theComputersTurn()) { System.out.println("The computer has forfeited"); break; }
            board.print();
            if (board.hasWinner()) { System.out.println("The winner is " + board.theWinnerIs()); break; } // The computer.
        }
        System.out.println("Game over");
    }
}
