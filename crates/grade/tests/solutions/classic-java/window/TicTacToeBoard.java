public class TicTacToeBoard {
    private final Character[][] cells = new Character[3][3];
    private final BoardWindow window = new BoardWindow();
    private final boolean computerFirst;

    public TicTacToeBoard(Long code, int player) { computerFirst = player == 1; }

    private void put(int r, int c, boolean x) {
        cells[r][c] = x ? 'X' : 'O';
        window.mark(r, c, cells[r][c]);
    }

    public boolean setValue(int r, int c) {
        boolean legal = r > -1 && c > -1 && r <= 2 && c <= 2 && cells[r][c] == null;
        if (legal) put(r, c, !computerFirst);
        return legal;
    }

    public boolean hasSquaresAvailable() {
        boolean found = false;
        for (Character[] row : cells) for (Character cell : row) found |= cell == null;
        return found;
    }

    public boolean theComputersTurn() {
        if (!hasSquaresAvailable()) return false;
        while (true) {
            int r = (int) (Math.random() * 3), c = (int) (Math.random() * 3);
            if (cells[r][c] == null) { put(r, c, computerFirst); return true; }
        }
    }

    private String straight() {
        for (int i = 0; i < 3; i++)
            for (String s : new String[] {"" + cells[i][0] + cells[i][1] + cells[i][2], "" + cells[0][i] + cells[1][i] + cells[2][i]})
                if (s.equals("XXX") || s.equals("OOO")) return s.substring(2);
        return null;
    }

    private boolean falling() { return cells[1][1] != null && cells[1][1].equals(cells[0][0]) && cells[1][1].equals(cells[2][2]); }

    private boolean rising() { return cells[2][0] != null && cells[2][0].equals(cells[1][1]) && cells[2][0].equals(cells[0][2]); }

    public boolean hasWinner() { return straight() != null || falling() || rising(); }

    public String theWinnerIs() {
        if (falling() || rising()) return cells[1][1].toString();
        return straight();
    }
}
