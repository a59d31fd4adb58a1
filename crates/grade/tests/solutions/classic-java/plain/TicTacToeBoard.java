public class TicTacToeBoard {
    private Character[][] board = new Character[3][3];
    private final Character person, computer;

    public TicTacToeBoard(Long securityCode, boolean computerIsPlayerOne) {
        computer = computerIsPlayerOne ? 'X' : 'O';
        person = computerIsPlayerOne ? 'O' : 'X';
    }

    public void print() {
        for (Character[] row : board) {
            for (Character c : row) System.out.print(c == null ? " ." : " " + c);
            System.out.println();
        }
    }

    public boolean setValue(int row, int col) {
        if (row < 0 || row > 2 || col < 0 || col > 2) return false;
        if (board[row][col] != null) return false;
        board[row][col] = person;
        return true;
    }

    public boolean hasSquaresAvailable() {
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (board[r][c] == null) return true;
        return false;
    }

    public boolean theComputersTurn() {
        for (int k = 0; k < 9; k++)
            if (board[k / 3][k % 3] == null) { board[k / 3][k % 3] = computer; return true; }
        return false;
    }

    private boolean same(Character a, Character b, Character c) { return a != null && a.equals(b) && a.equals(c); }

    public boolean hasWinner() { return theWinnerIs() != null; }

    public Character theWinnerIs() {
        for (int i = 0; i < 3; i++) {
            if (same(board[i][0], board[i][1], board[i][2])) return board[i][0];
            if (same(board[0][i], board[1][i], board[2][i])) return board[0][i];
        }
        if (same(board[0][0], board[1][1], board[2][2])) return board[0][0];
        if (same(board[0][2], board[1][1], board[2][0])) return board[0][2];
        return null;
    }
}
