package dev.tickwork.gl;

import static org.lwjgl.util.tinyfd.TinyFileDialogs.tinyfd_messageBox;

import dev.tickwork.core.spi.MessageBox;
import dev.tickwork.gl.internal.window.Glfw;
import org.lwjgl.system.Platform;

/** The system's own message box, through tinyfd. It needs neither GLFW nor OpenGL, which may be what failed. */
public final class SystemMessageBox implements MessageBox {
    /** Called by the service loader. */
    public SystemMessageBox() {}

    @Override
    public void show(String title, String message) {
        try {
            // This title only asks whether a box can be drawn. If not, tinyfd would wait for a key on the console.
            if (Glfw.mayHaveDisplay() && tinyfd_messageBox("tinyfd_query", "", "ok", "error", 1) != 0) {
                boolean throughShell = Platform.get() != Platform.WINDOWS;
                tinyfd_messageBox(inert(title, throughShell), inert(message, throughShell), "ok", "error", 1);
            }
        } catch (LinkageError e) {
            System.err.println("No message box can be shown: " + e);
        }
    }

    /**
     * Swaps signs for look-alikes. Tinyfd shows no text that holds a quote, and outside Windows it pastes the text, which
     * may come from a file or a peer, into a shell's command line for a program that may read markup.
     */
    static String inert(String text, boolean throughShell) {
        String plain = text.replaceAll("['\"`]", "’").replace('$', '＄').replaceAll("[\\p{Cntrl}&&[^\n]]", " ");
        return throughShell
                ? plain.replace('\\', '/').replace('<', '‹').replace('>', '›').replace('&', '＆')
                : plain;
    }
}
