package dev.tickwork.web.internal.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The page around the game, whose side of each call is in {@code tickwork.js}. */
public final class Page {
    /** The document's event when the player has answered the prompt to play. */
    public static final String PLAYER_CAME = "playercame";

    /** Work for the browser to call back. */
    @JSFunctor
    public interface Task extends JSObject {
        void run();
    }

    private Page() {}

    /** Gives an element an English text, which the page keeps in the game's language. */
    @JSBody(
            params = {"element", "english"},
            script = "tickwork.say(element, english);")
    public static native void say(HTMLElement element, String english);

    /** Makes the game wait behind a prompt, from its first frame until the player clicks. */
    @JSBody(script = "tickwork.awaitsPlayer = true;")
    public static native void awaitPlayer();

    /** Takes the prompt away, as a click does. */
    @JSBody(script = "tickwork.admitPlayer();")
    public static native void admitPlayer();

    /** Returns whether the tab is hidden, or the player has yet to click. */
    @JSBody(script = "return document.hidden || tickwork.awaitsPlayer;")
    public static native boolean isUnattended();

    /** Offers to start afresh, since a page cannot close itself when the player quits. */
    @JSBody(script = "tickwork.invite('Play again', function() { location.reload(); });")
    public static native void offerRestart();

    /** Returns the address's parameters, decoded: a name, its value, the next name, and so on. */
    @JSBody(script = "return Array.from(new URLSearchParams(location.search)).flat();")
    public static native String[] addressParameters();

    /** Runs a frame at the screen's next refresh or, when headless, once the browser has seen to its events. */
    @JSBody(
            params = {"frame", "headless"},
            script = "tickwork.nextFrame(frame, headless);")
    public static native void nextFrame(Task frame, boolean headless);

    /** Returns whether a connection to another machine is in use, or lately was. */
    @JSBody(script = "return tickwork.isOnline();")
    public static native boolean isOnline();

    /** Returns whether this frame runs only to keep up with a match, as in a hidden tab. */
    @JSBody(script = "return tickwork.isUnseen;")
    public static native boolean isUnseen();

    @JSBody(script = "tickwork.firstFrame();")
    public static native void firstFrame();

    /** Logs the run's last line. */
    @JSBody(params = "lastLine", script = "tickwork.end(lastLine);")
    public static native void end(String lastLine);

    /** Shows the player why the game has stopped, as plain text. */
    @JSBody(params = "message", script = "tickwork.fail(message);")
    public static native void fail(String message);

    /** Returns whether the page shows a failure, which a script's error can cause too. */
    @JSBody(script = "return tickwork.failure !== null;")
    public static native boolean hasFailed();

    /** Writes to the console. The level is one of its methods, such as {@code warn}. */
    @JSBody(
            params = {"level", "message"},
            script = "console[level](message);")
    public static native void log(String level, String message);

    /** Logs an exception and its causes. The browser's own trace names the methods, unless the build hid their names. */
    public static void logStack(Throwable thrown) {
        for (Throwable link = thrown; link != null; link = link.getCause()) {
            log("warn", link + "\n" + stackOf(JSExceptions.getJSException(link)));
        }
    }

    @JSBody(params = "error", script = "return String(error && error.stack || '');")
    private static native String stackOf(JSObject error);
}
