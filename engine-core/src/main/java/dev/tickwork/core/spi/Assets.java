package dev.tickwork.core.spi;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.OpenRuns;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One run's assets: its {@link AssetSource}, and the names that stand for this machine's copy of another's file.
 *
 * <p>A game's handles are often {@code static final} and know no run, so they ask for {@link #current()}.
 */
public final class Assets {
    /** The largest asset file, in bytes. */
    public static final int MAX_BYTES = 128 << 20;

    private static final ThreadLocal<@Nullable Assets> CURRENT = new ThreadLocal<>();

    /** Stands for no current assets, so that {@link #makeCurrent} always has something to return. */
    private static final Assets NONE = new Assets(new AssetSource() {
        @Override
        public boolean exists(String name) {
            return false;
        }

        @Override
        public byte[] read(String name) {
            throw new TickworkException(name + ": " + whyMissing(name));
        }
    });

    private record Substitute(String name, String copy) {}

    private record Copy(AssetSource source, String name) {}

    private static final class OutsideRuns {
        static volatile @Nullable Assets made;

        static Assets get() {
            Assets assets = made;
            if (assets == null) {
                assets = new Assets(Platform.standard().assets());
                made = assets;
            }
            return assets;
        }
    }

    private final List<Substitute> substitutes = new CopyOnWriteArrayList<>();
    private final Map<String, Object> origins = new ConcurrentHashMap<>();
    private volatile AssetSource source;

    public Assets(AssetSource source) {
        this.source = source;
    }

    /**
     * Returns the assets of the run or simulation at work on this thread. Failing that, they are those of the process's
     * only open run, or else the standard platform's.
     */
    public static Assets current() {
        Assets current = CURRENT.get();
        if (current == null || current == NONE) {
            current = OpenRuns.only();
        }
        return current == null ? OutsideRuns.get() : current;
    }

    /** Makes these the {@link #current()} assets, and returns the ones to make current again afterwards. */
    public Assets makeCurrent() {
        Assets before = Objects.requireNonNullElse(CURRENT.get(), NONE);
        CURRENT.set(this);
        return before;
    }

    public AssetSource source() {
        return source;
    }

    /** Reads from another source from now on. Call it in {@link Extension#openRun}, with the same object each time, from an extension whose order is -40 or less: replays and matches read assets as they open. */
    public void setSource(AssetSource source) {
        this.source = source;
        origins.clear();
    }

    /**
     * Makes an absolute name from another machine read this machine's copy of the file. Files that it refers to are
     * looked for in the same places relative to the copy.
     */
    public void substitute(String name, String copy) {
        if (this == NONE || this == OutsideRuns.made) {
            throw new IllegalStateException("Only a run's own assets can have substitutes");
        }
        substitutes.add(new Substitute(name, copy));
        origins.clear();
    }

    /** Returns the name that the source is asked for when {@code name} is read. */
    public String substituted(String name) {
        for (Substitute substitute : substitutes) {
            if (name.equals(substitute.name())) {
                return substitute.copy();
            }
        }
        for (Substitute substitute : substitutes) {
            String up = "";
            for (int end = substitute.name().length();
                    (end = substitute.name().lastIndexOf('/', end - 1)) >= 0;
                    up += "../") {
                if (name.regionMatches(0, substitute.name(), 0, end + 1)) {
                    String beside = resolve(substitute.copy(), up + name.substring(end + 1));
                    if (source.exists(beside)) {
                        return beside;
                    }
                    break;
                }
            }
        }
        return name;
    }

    /**
     * Returns a key that is equal between two runs if a name reads the same file in both, so that they can share what
     * was parsed from it. Asking again makes no garbage.
     */
    public Object originOf(String name) {
        if (substitutes.isEmpty()) {
            return source;
        }
        Object origin = origins.get(name);
        if (origin == null) {
            String copy = substituted(name);
            origin = copy.equals(name) ? source : new Copy(source, copy);
            origins.put(name, origin);
        }
        return origin;
    }

    public boolean exists(String name) {
        return source.exists(substituted(name));
    }

    /** Throws a {@link TickworkException} that says where an asset was sought, if it is missing. */
    public void require(String name) {
        nameInSource(name);
    }

    private String nameInSource(String name) {
        String asked = substituted(name);
        if (!source.exists(asked)) {
            throw new TickworkException(name + ": " + source.whyMissing(asked));
        }
        return asked;
    }

    /** Returns an asset's content, or throws a {@link TickworkException} that says why not. */
    public byte[] read(String name) {
        return source.read(nameInSource(name));
    }

    /** Returns an asset's text, as {@link #decodeText} reads it. */
    public String readText(String name) {
        return decodeText(read(name));
    }

    /** Returns an asset's file if it is a plain one that may change, or null if it is in a jar or missing. */
    public @Nullable Path fileOf(String name) {
        URI found = source.locate(substituted(name));
        return found != null && "file".equals(found.getScheme()) ? Path.of(found) : null;
    }

    /**
     * Returns text as editors and spreadsheets save it: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. The
     * mark is dropped, and every line ends in a line feed alone.
     */
    public static String decodeText(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        String text;
        try {
            Charset charset = mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            text = new String(bytes, Charset.forName("windows-1252"));
        }
        return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Returns the name of what {@code referrer}'s file calls {@code reference}. Backslashes count as slashes. */
    public static String resolve(String referrer, String reference) {
        String path = reference.replace('\\', '/');
        if (!path.startsWith("/") && !path.matches("(?s)[A-Za-z]:/.*")) {
            String base = referrer.replace('\\', '/');
            path = base.substring(0, base.lastIndexOf('/') + 1) + path;
        }
        ArrayDeque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return (path.startsWith("/") ? "/" : "") + String.join("/", parts);
    }
}
