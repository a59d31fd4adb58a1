/**
 * Tic-tac-toe against the computer. Make a TicTacToeBoard with a valid security code, and repeat this round:
 *
 * 1. If the board is full, print "No Available spaces" and stop.
 * 2. Print "Your Turn", and ask for the row and then the column.
 * 3. If the move is refused, print "Try again" and start the round again.
 * 4. If there is a winner, print "The winner is X" (or O) and stop.
 * 5. If the board is full, print "No Available spaces" and stop.
 * 6. The computer moves. If it does not, print "The computer has forfeited" and stop.
 * 7. Check for a winner as in step 4.
 *
 * However the game stops, the last line is "Game over".
 *
 * A security code has 16 digits, and the first is 2. Each of 0 to 9 occurs, and no digit equals the one before
 * it or differs from it by one. Write the code in your program: do not ask for it.
 */
public class TicTacToe {
    /** Plays one game. */
    public static void main(String[] args) {
        throw new UnsupportedOperationException("not written yet");
    }
}
