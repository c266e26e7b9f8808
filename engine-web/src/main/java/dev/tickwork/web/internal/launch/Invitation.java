package dev.tickwork.web.internal.launch;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * Asks the player before a link's match is joined. Whoever wrote the link chose the server, which would learn the player's
 * name and profile. The options go by name here, so that a game without matches is built without their classes.
 */
final class Invitation {
    @JSFunctor
    interface Answer extends JSObject {
        void take(boolean joins);
    }

    private Invitation() {}

    /** Returns whether these options would take a run to another machine. */
    static boolean isIn(Options options) {
        return !(addressIn(options) + text(options, "--room") + text(options, "--quick-match")).isEmpty();
    }

    static void ask(Options options, Answer answer) {
        ask(addressIn(options), text(options, "--room"), text(options, "--name"), answer);
    }

    private static String addressIn(Options options) {
        String hub = text(options, "--hub");
        return hub.isEmpty() ? text(options, "--join") : hub;
    }

    private static String text(Options options, String name) {
        for (Option<?> option : options.given()) {
            if (option.name().equals(name)) return String.valueOf(options.get(option));
        }
        return "";
    }

    @JSBody(
            params = {"address", "room", "name", "answer"},
            script = "tickwork.invitations.ask(address, room, name, answer);")
    private static native void ask(String address, String room, String name, Answer answer);
}
