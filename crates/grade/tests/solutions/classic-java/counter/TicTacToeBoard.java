import java.util.Random;

public class TicTacToeBoard {
    private final Character[][] squares = new Character[3][3];
    private final int computerPlayer;
    private int moves;

    public TicTacToeBoard(Long code, int computerPlayer) {
        if (computerPlayer != 1 && computerPlayer != 2) throw new IllegalArgumentException("The player is 1 or 2");
        this.computerPlayer = computerPlayer;
    }

    @Override
    public String toString() {
        String text = "";
        for (int k = 0; k < 9; k++) text += (squares[k / 3][k % 3] == null ? ' ' : squares[k / 3][k % 3]) + (k % 3 == 2 ? "\n" : "|");
        return text;
    }

    public boolean setValue(int row, int col) {
        if (row >= 0 && row < 3 && col >= 0 && col < 3 && squares[row][col] == null) {
            squares[row][col] = computerPlayer == 1 ? 'O' : 'X';
            moves++;
            return true;
        }
        return false;
    }

    public boolean hasSquaresAvailable() { return moves < 9; }

    public boolean theComputersTurn() {
        if (moves == 9) return false;
        int k = new Random().nextInt(9);
        while (squares[k / 3][k % 3] != null) k = new Random().nextInt(9);
        squares[k / 3][k % 3] = computerPlayer == 1 ? 'X' : 'O';
        moves += 1;
        return true;
    }

    private boolean owns(Character c) {
        for (String line : "012 345 678 036 147 258 048 246".split(" "))
            if (line.chars().map(k -> k - '0').allMatch(k -> c.equals(squares[k / 3][k % 3]))) return true;
        return false;
    }

    public boolean hasWinner() { return owns('X') || owns('O'); }

    public char theWinnerIs() { return owns('X') ? 'X' : owns('O') ? 'O' : ' '; }
}
