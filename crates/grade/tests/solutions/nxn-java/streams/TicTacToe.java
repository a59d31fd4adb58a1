import java.util.*;
import java.util.stream.*;

// Streams, one static Scanner, two prompts for a move, and a shuffled list of cells.
public class TicTacToe {
    private static final Scanner IN = new Scanner(System.in);

    record Cell(int row, int col) {
        char on(char[][] b) { return b[row][col]; }
    }

    public static void main(String[] args) { play(); }

    public static char[][] createBoard(int n) {
        return Stream.generate(() -> " ".repeat(n).toCharArray()).limit(n).toArray(char[][]::new);
    }

    public static void displayBoard(char[][] b) {
        String rule = "+-".repeat(b.length) + "+\n";
        System.out.print(Arrays.stream(b)
            .map(row -> new String(row).replaceAll(".", "|$0") + "|\n")
            .collect(Collectors.joining(rule, rule, rule)));
    }

    public static void writeOnBoard(char[][] b, char mark, int row, int col) {
        if (Math.min(row, col) < 0 || Math.max(row, col) >= b.length)
            throw new IllegalArgumentException("(" + row + ", " + col + ") is outside");
        if (b[row][col] != ' ') throw new IllegalArgumentException("(" + row + ", " + col + ") is occupied");
        b[row][col] = mark;
    }

    private static int ask(String prompt) {
        while (true) {
            System.out.print(prompt);
            try {
                return Integer.parseInt(IN.next());
            } catch (NumberFormatException e) {
                System.out.println("Whole numbers only.");
            }
        }
    }

    public static void getUserMove(char[][] b) {
        try {
            writeOnBoard(b, 'x', ask("Row: "), ask("Column: "));
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
            getUserMove(b);
        }
    }

    private static List<List<Cell>> lines(int n) {
        List<List<Cell>> all = new ArrayList<>();
        IntStream.range(0, n).forEach(i -> {
            all.add(IntStream.range(0, n).mapToObj(j -> new Cell(i, j)).toList());
            all.add(IntStream.range(0, n).mapToObj(j -> new Cell(j, i)).toList());
        });
        all.add(IntStream.range(0, n).mapToObj(i -> new Cell(i, i)).toList());
        all.add(IntStream.range(0, n).mapToObj(i -> new Cell(n - 1 - i, i)).toList());
        return all;
    }

    private static List<Cell> free(char[][] b) {
        return IntStream.range(0, b.length * b.length).mapToObj(i -> new Cell(i / b.length, i % b.length))
            .filter(c -> c.on(b) == ' ').collect(Collectors.toCollection(ArrayList::new));
    }

    private static Optional<Cell> gap(char[][] b, char mark) {
        return lines(b.length).stream()
            .filter(line -> line.stream().filter(c -> c.on(b) == mark).count() == b.length - 1)
            .flatMap(List::stream).filter(c -> c.on(b) == ' ').findFirst();
    }

    public static boolean checkForObviousMove(char[][] b) {
        Optional<Cell> move = gap(b, 'o').or(() -> gap(b, 'x'));
        move.ifPresent(c -> writeOnBoard(b, 'o', c.row(), c.col()));
        return move.isPresent();
    }

    public static void getAIMove(char[][] b) {
        if (checkForObviousMove(b)) return;
        List<Cell> cells = free(b);
        Collections.shuffle(cells);
        writeOnBoard(b, 'o', cells.get(0).row(), cells.get(0).col());
    }

    public static char checkForWinner(char[][] b) {
        return lines(b.length).stream()
            .filter(line -> line.stream().allMatch(c -> c.on(b) == line.get(0).on(b)))
            .map(line -> line.get(0).on(b)).filter(mark -> mark != ' ').findFirst().orElse(' ');
    }

    public static void play() {
        System.out.print("Name: ");
        String name = IN.nextLine();
        char[][] b = createBoard(ask("Board size: "));
        boolean human = new Random().nextBoolean();
        System.out.println((human ? name : "The computer") + " won the coin toss and starts.");
        while (checkForWinner(b) == ' ' && !free(b).isEmpty()) {
            if (human) getUserMove(b); else getAIMove(b);
            displayBoard(b);
            human = !human;
        }
        System.out.println(Map.of('x', name + " wins!", 'o', "The computer wins.", ' ', "Nobody wins: a draw.").get(checkForWinner(b)));
    }
}
