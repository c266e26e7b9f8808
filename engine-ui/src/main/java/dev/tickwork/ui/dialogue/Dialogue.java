package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Texts;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetContent;
import dev.tickwork.ui.internal.dialogue.Sheet;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One conversation, from a CSV or TSV sheet or Pangolengine's JSON. The file is read and checked as a whole on first
 * use, which throws a {@link TickworkException} that lists its faults. Name it in {@code Game.assets} to have that
 * happen before play. There is one handle for each name.
 */
public final class Dialogue implements Asset {
    /** Lets a restore find the sheet already parsed. Weak, since names can come from a stranger's bytes. */
    private static final Map<String, WeakReference<Dialogue>> BY_NAME = new WeakHashMap<>();

    /** One thing said. */
    public interface Line {
        String id();

        String speaker();

        /** Returns the speaker's name in this machine's language, for drawing. */
        default String speaker(Texts texts) {
            return texts.get(speaker());
        }

        /** Returns the portrait as the sheet names it, or an empty string to keep the last one. */
        String portrait();

        String text();

        /** Returns the text in this machine's language, for drawing. */
        default String text(Texts texts) {
            return texts.get(text());
        }

        /** Returns what must hold, or else the line is passed over. */
        List<Flag> conditions();

        /** Returns what showing the line changes. */
        List<Flag> sets();

        /** Returns the id that follows when no choice is offered, or an empty string for the end. */
        String next();

        List<Choice> choices();
    }

    /** One response to a line. */
    public interface Choice {
        String text();

        /** Returns the text in this machine's language, for drawing. */
        default String text(Texts texts) {
            return texts.get(text());
        }

        /** Returns what must hold for it to be offered. */
        List<Flag> conditions();

        /** Returns what taking it changes. */
        List<Flag> sets();

        /** Returns the id that it leads to, or an empty string for the end. */
        String next();
    }

    /** A flag with the value that a condition wants or that it is given: {@code name} or {@code !name} in a sheet. */
    public record Flag(String name, boolean value) {
        @Override
        public String toString() {
            return value ? name : "!" + name;
        }
    }

    private final String name;
    private final AssetContent<Sheet> sheet;

    private Dialogue(String name) {
        this.name = name;
        sheet = AssetContent.kept(name, () -> Sheet.read(name));
    }

    /** Returns the handle for a file, reading nothing. Keep it in a {@code static final} field. */
    public static Dialogue of(String name) {
        synchronized (BY_NAME) {
            WeakReference<Dialogue> known = BY_NAME.get(name);
            Dialogue dialogue = known == null ? null : known.get();
            if (dialogue == null) {
                dialogue = new Dialogue(name);
                BY_NAME.remove(name); // The key must be the very string that the new handle keeps alive.
                BY_NAME.put(name, new WeakReference<>(dialogue));
            }
            return dialogue;
        }
    }

    @Override
    public String name() {
        return name;
    }

    /** Returns the lines in the sheet's order. The first starts the conversation. */
    public List<Line> lines() {
        return sheet().lines();
    }

    /** Returns the line with an id, in any letter case, or null. */
    public @Nullable Line find(String id) {
        return sheet().find(id);
    }

    /** Returns a digest of the lines. Notes, translations, the file's format and the portraits' pixels do not change it. */
    @Override
    public long fingerprint() {
        return sheet().fingerprint();
    }

    /** Returns the portraits that were found. */
    @Override
    public List<Asset> parts() {
        return sheet().images();
    }

    Sheet sheet() {
        return sheet.get();
    }

    @Override
    public String toString() {
        return name;
    }
}
