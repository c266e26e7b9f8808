package dev.tickwork.web.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Storage;
import java.time.Instant;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The player's files, which {@code storage.js} keeps in memory and in IndexedDB. A change reaches the database just after
 * the call that made it, so it is the page that tells the player if the browser refuses one.
 */
public final class BrowserStorage implements Storage {
    @Override
    public byte @Nullable [] read(String name, int maxBytes) {
        throwUnlessLoaded(name);
        int size = sizeOf(name);
        if (size > maxBytes) {
            throw new TickworkException(name + ": is larger than the limit of " + maxBytes + " bytes");
        }
        return size < 0 ? null : bytesOf(name).copyToJavaArray();
    }

    @Override
    public void write(String name, byte[] bytes) {
        throwIfRefused(name, "written");
        put(name, Int8Array.copyFromJavaArray(bytes));
    }

    @Override
    public void delete(String name) {
        throwIfRefused(name, "deleted");
        remove(name);
    }

    /** An unread storage would look empty, and a game that believed it could write over a real save. */
    private static void throwUnlessLoaded(String name) {
        if (!isLoaded()) {
            throw new TickworkException(name + ": cannot be used yet, because a browser reads its storage only as the"
                    + " game starts. Use saves from a scene, not from main.");
        }
    }

    private static void throwIfRefused(String name, String done) {
        throwUnlessLoaded(name);
        String reason = refusalOf(name);
        if (reason != null) throw new TickworkException(name + ": cannot be " + done + " (" + reason + ")");
    }

    @Override
    public SortedMap<String, Instant> list(String folder) {
        throwUnlessLoaded(folder + "/");
        String prefix = folder.isEmpty() ? "" : folder + "/";
        SortedMap<String, Instant> found = new TreeMap<>();
        for (String name : names()) {
            if (name.startsWith(prefix) && name.indexOf('/', prefix.length()) < 0) {
                found.put(name.substring(prefix.length()), Instant.ofEpochMilli((long) timeOf(name)));
            }
        }
        return found;
    }

    @Override
    public int revision() {
        // Saves asks this first, and would take a failure of list for an empty folder.
        throwUnlessLoaded("The storage");
        return currentRevision();
    }

    @JSBody(script = "return tickwork.storage.loaded;")
    private static native boolean isLoaded();

    @JSBody(script = "return tickwork.storage.revision;")
    private static native int currentRevision();

    @JSBody(script = "return Array.from(tickwork.storage.files.keys());")
    private static native String[] names();

    @JSBody(
            params = "name",
            script = "var file = tickwork.storage.files.get(name); return file ? file.bytes.length : -1;")
    private static native int sizeOf(String name);

    @JSBody(params = "name", script = "return tickwork.storage.files.get(name).bytes;")
    private static native Int8Array bytesOf(String name);

    @JSBody(params = "name", script = "return tickwork.storage.files.get(name).time;")
    private static native double timeOf(String name);

    @JSBody(params = "name", script = "return tickwork.storage.refusalOf(name);")
    private static native @Nullable String refusalOf(String name);

    @JSBody(
            params = {"name", "bytes"},
            script = "tickwork.storage.write(name, bytes);")
    private static native void put(String name, Int8Array bytes);

    @JSBody(params = "name", script = "tickwork.storage.remove(name);")
    private static native void remove(String name);
}
