package grader;

import java.awt.*;

/** Takes the place of Swing's window, which cannot be made without a screen. It shows nothing. */
public class JFrame extends javax.swing.JRootPane implements javax.swing.WindowConstants {
    public JFrame(String... title) {}
    public static void setDefaultLookAndFeelDecorated(boolean isDecorated) {}
    public void addWindowListener(java.awt.event.WindowListener listener) {}
    public void dispose() {}
    public void pack() {}
    public void setAlwaysOnTop(boolean isOnTop) {}
    public void setDefaultCloseOperation(int operation) {}
    public void setIconImage(Image image) {}
    public void setLocationByPlatform(boolean isByPlatform) {}
    public void setLocationRelativeTo(Component other) {}
    public void setResizable(boolean isResizable) {}
    public void setTitle(String title) {}
    public void toFront() {}
}
