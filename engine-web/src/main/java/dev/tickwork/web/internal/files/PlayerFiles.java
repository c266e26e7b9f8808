package dev.tickwork.web.internal.files;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FileOpener;
import dev.tickwork.core.spi.FileOpener.Opened;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.web.internal.page.Page;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** The game's side of {@code files.js}: it checks the files that reach the page, and starts runs from them. */
public final class PlayerFiles implements RunListener {
    /** A file that was dropped, uploaded, chosen from the storage or named by a link. */
    interface GivenFile extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        Int8Array getBytes();

        @JSProperty
        boolean isLinked();

        /** Answers a {@link Handler} with what is wrong with the file. */
        @JSProperty
        void setProblem(String problem);

        /** Answers a {@link Handler} with the file's place in the storage. */
        @JSProperty
        void setStoredName(String name);
    }

    @JSFunctor
    interface Handler extends JSObject {
        void take(GivenFile file, boolean startsRun);
    }

    private static final String PROFILE = ".profile";

    private final Definition game;
    private final @Nullable FileOpener opener;
    private @Nullable View view;

    /** Counts down the run that opens a file and the one after it, which is the first to know how that went. */
    private int startsToWatch;

    public PlayerFiles(Definition game, List<Extension> extensions) {
        this.game = game;
        FileOpener found = null;
        for (Extension extension : extensions) {
            if (extension instanceof FileOpener able) found = able;
        }
        opener = found;
    }

    /**
     * Loads the game's storage and the file that it starts from, then runs {@code start}, unless the page has failed.
     *
     * @param linkedReplay the address of a replay, from the page's own
     * @param guardsStorage whether a stored file may be replaced or deleted only once the player has allowed it
     */
    public void load(@Nullable String linkedReplay, boolean guardsStorage, Page.Task start) {
        load(game.name(), linkedReplay, guardsStorage, this::take, start);
    }

    /** Returns the options that the page's first run gets from a file, if it starts from one. */
    public Options startingOptions() {
        GivenFile file = takeStartingFile();
        if (file == null) return Options.NONE;
        Options options = open(file).options();
        if (file.isLinked()
                && options.given().stream().noneMatch(option -> option.name().equals("--replay"))) {
            throw new TickworkException(file.getName() + ": is not a replay. To open a save, drop it on the page.");
        }
        return options;
    }

    /** From now on, opens files in this window. */
    public void attach(View window) {
        view = window;
        Objects.requireNonNull(window.find(Wiring.class)).add(this);
        markRunning();
    }

    private void take(GivenFile file, boolean startsRun) {
        try {
            if (file.getName().endsWith(PROFILE)) {
                file.setStoredName(placeOfProfile(file));
                return;
            }
            Opened opened = open(file);
            file.setStoredName(opened.storedName());
            if (startsRun) {
                Objects.requireNonNull(view).startRun(opened.options());
                startsToWatch = 2;
            }
        } catch (TickworkException e) {
            file.setProblem(String.valueOf(e.getMessage()));
        }
    }

    /** A profile is the first player's, unless its name is that of another's. */
    private static String placeOfProfile(GivenFile file) {
        try {
            Envelope.ofProfileFile(file.getBytes().copyToJavaArray());
        } catch (IllegalArgumentException e) {
            throw new TickworkException(file.getName() + ": cannot be used (" + e.getMessage() + ")", e);
        }
        String name = file.getName();
        int digit = "player-".length();
        boolean isNumbered = name.startsWith("player-") && name.charAt(digit) >= '1' && name.charAt(digit) <= '9';
        return "profiles/player-" + (isNumbered ? name.charAt(digit) : '1') + PROFILE;
    }

    private Opened open(GivenFile file) {
        if (opener == null) {
            throw new TickworkException(file.getName() + ": " + game.name() + " has no replays or saves");
        }
        return opener.open(game, file.getName(), file.getBytes().copyToJavaArray());
    }

    @Override
    public void started(Simulation simulation) {
        if (startsToWatch == 0) return;
        startsToWatch--;
        Ending ending = Objects.requireNonNull(view).lastEnding();
        if (ending != null && !ending.message().isEmpty()) {
            startsToWatch = 0;
            notice(ending.message());
        }
    }

    @JSBody(
            params = {"game", "linkedReplay", "guardsStorage", "handler", "start"},
            script = "tickwork.files.load(game, linkedReplay, guardsStorage, handler, start);")
    private static native void load(
            String game, @Nullable String linkedReplay, boolean guardsStorage, Handler handler, Page.Task start);

    @JSBody(script = "return tickwork.files.takeStartingFile();")
    private static native @Nullable GivenFile takeStartingFile();

    @JSBody(script = "tickwork.files.markRunning();")
    private static native void markRunning();

    @JSBody(params = "text", script = "tickwork.notices.show(text);")
    private static native void notice(String text);
}
