import java.awt.GridLayout;
import javax.swing.JFrame;
import javax.swing.JLabel;

// The window that a teacher's starter brings.
public class BoardWindow extends JFrame {
    private final JLabel[] labels = new JLabel[9];

    public BoardWindow() {
        super("Tic-tac-toe");
        setLayout(new GridLayout(3, 3));
        for (int i = 0; i < 9; i++) add(labels[i] = new JLabel("", JLabel.CENTER));
        setSize(300, 300);
        setDefaultCloseOperation(EXIT_ON_CLOSE);
        setVisible(true);
    }

    public void mark(int row, int col, Character mark) { labels[3 * row + col].setText(mark.toString()); }
}
