package grader;

/** Takes the place of Swing's dialogs, which cannot be opened without a screen. A message is printed instead. */
public class JOptionPane extends javax.swing.JOptionPane {
    public static void showMessageDialog(java.awt.Component parent, Object message) {
        System.out.println(message);
    }

    public static void showMessageDialog(java.awt.Component parent, Object message, String title, int kind) {
        System.out.println(message);
    }
}
