/**
 * Tic-tac-toe on an n by n board of 'x', 'o' and ' ', row first and counted from 0. The person is x and the
 * computer is o. A whole row, column or long diagonal wins.
 */
public class TicTacToe {
    public static void main(String[] args) {
        play();
    }

    /** Returns an n by n board of spaces. */
    public static char[][] createBoard(int n) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Prints the board, with +-+-+-+ above and below each row, and each row as in |x| |o|. */
    public static void displayBoard(char[][] board) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Writes one cell. Throws IllegalArgumentException, with different messages, off the board and on a taken cell. */
    public static void writeOnBoard(char[][] board, char mark, int row, int col) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Reads a row and a column until they are legal, and writes x there. */
    public static void getUserMove(char[][] board) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Writes o's winning move, or else blocks x's, and returns true. Otherwise returns false. */
    public static boolean checkForObviousMove(char[][] board) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Writes the obvious move, or else an o on any empty cell. */
    public static void getAIMove(char[][] board) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Returns 'x', 'o', or ' ' if nobody has a line. */
    public static char checkForWinner(char[][] board) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Asks for a name, and for the size until it is an integer. Tosses a coin and says who starts.
     * Shows the board after each move, stops at a win or a full board, and gives the result. */
    public static void play() {
        throw new UnsupportedOperationException("not written yet");
    }
}
