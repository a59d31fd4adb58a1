package edu.course.game;

import java.io.*;

// Input from 1 through a BufferedReader, a boolean that is true when the computer is second, and System.exit.
public class TicTacToe {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));

    private static void stop(String why) {
        System.out.println(why);
        System.out.println("Game over");
        System.exit(0);
    }

    private static int ask(String prompt) throws IOException {
        System.out.print(prompt);
        return Integer.parseInt(IN.readLine().trim()) - 1;
    }

    public static void main(String[] args) throws IOException {
        long code = 2_058_369_147_205_836L;
        TicTacToeBoard b = new TicTacToeBoard(code, true);
        while (b.hasSquaresAvailable()) {
            System.out.println("Your Turn");
            int row = ask("row> "), col = ask("col> ");
            if (b.setValue(row, col)) {
                b.show();
                if (b.hasWinner()) stop("The winner is " + b.theWinnerIs());
                if (!b.hasSquaresAvailable()) break;
                if (!b.theComputersTurn()) stop("The computer has forfeited");
                b.show();
                if (b.hasWinner()) stop(String.format("The winner is %s", b.theWinnerIs()));
            } else {
                System.out.println("That square is not free. Try again");
            }
        }
        stop("No Available spaces");
    }
}
