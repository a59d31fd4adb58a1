import java.util.Random;

/** A 3 by 3 board of 'X', 'O' and null. Player 1 is X and moves first. */
public class TicTacToeBoard {
    private final Character[][] board = new Character[3][3];
    private final char computer;
    private final char person;
    private final Random random = new Random();

    public TicTacToeBoard(Long securityCode, int computersNumber) {
        computer = computersNumber == 1 ? 'X' : 'O';
        person = computersNumber == 1 ? 'O' : 'X';
    }

    /** Plays the computer's mark, and returns false if there is no empty cell. */
    public boolean theComputersTurn() {
        int start = random.nextInt(9);
        for (int i = start; i < start + 9; i++) {
            if (board[i / 3 % 3][i % 3] == null) {
                board[i / 3 % 3][i % 3] = computer;
                return true;
            }
        }
        return false;
    }

    public boolean hasWinner() {
        return theWinnerIs() != null;
    }

    /** Returns the mark that has a line, or null. Add the two diagonals. */
    public Character theWinnerIs() {
        for (int i = 0; i < 3; i++) {
            if (board[i][0] != null && board[i][0].equals(board[i][1]) && board[i][0].equals(board[i][2])) {
                return board[i][0];
            }
            if (board[0][i] != null && board[0][i].equals(board[1][i]) && board[0][i].equals(board[2][i])) {
                return board[0][i];
            }
        }
        return null;
    }

    /** Plays the person's mark, counting from 0. Returns false off the board and on a taken cell. */
    public boolean setValue(int row, int col) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns false once the board is full. */
    public boolean hasSquaresAvailable() {
        throw new UnsupportedOperationException("not written yet");
    }
}
