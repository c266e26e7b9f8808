package dev.tickwork.core.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Finds the file behind an asset's name, as {@link Asset} describes. */
public final class AssetFiles {
    /** The largest asset file, in bytes. */
    public static final int MAX_BYTES = 128 << 20;

    private static final List<Substitute> SUBSTITUTES = new CopyOnWriteArrayList<>();

    private record Substitute(String name, String copy) {}

    private AssetFiles() {}

    /**
     * Makes an absolute name from another machine read this machine's copy of the file, throughout the process, until
     * the result is run. Files that it refers to are looked for in the same places relative to the copy.
     */
    public static Runnable substitute(String name, String copy) {
        Substitute substitute = new Substitute(name, copy);
        SUBSTITUTES.add(substitute);
        return () -> SUBSTITUTES.remove(substitute);
    }

    /** Returns the name of the file that reading a name opens. */
    public static String substituted(String name) {
        for (Substitute substitute : SUBSTITUTES) {
            if (name.equals(substitute.name())) {
                return substitute.copy();
            }
        }
        for (Substitute substitute : SUBSTITUTES) {
            String up = "";
            for (int end = substitute.name().length();
                    (end = substitute.name().lastIndexOf('/', end - 1)) >= 0;
                    up += "../") {
                if (name.regionMatches(0, substitute.name(), 0, end + 1)) {
                    String beside = resolve(substitute.copy(), up + name.substring(end + 1));
                    Path path = asPath(beside);
                    if (path != null && Files.isRegularFile(path)) {
                        return beside;
                    }
                    break;
                }
            }
        }
        return name;
    }

    /** Returns an asset's content, or throws a {@link TickworkException} that names it and where it was sought. */
    public static byte[] read(String name) {
        try (InputStream in = open(name)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw tooLarge(name);
            }
            return bytes;
        } catch (IOException e) {
            throw new TickworkException(name + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    /**
     * Returns an asset's text as editors and spreadsheets save it: UTF-8, UTF-16 with a byte-order mark, or else
     * Windows-1252. The mark is dropped, and every line ends in a line feed alone.
     */
    public static String readText(String name) {
        return decodeText(read(name));
    }

    /** Returns the text in a file's bytes, as {@link #readText} does. */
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

    /** Throws as {@link #read} does if the asset is missing, without reading it. */
    public static void require(String name) {
        locate(name);
    }

    public static boolean exists(String name) {
        return find(name) != null;
    }

    /** Returns the asset's file if it is a plain one that may change, or null if it is in a jar or missing. */
    public static @Nullable Path fileOf(String name) {
        URI found = find(name);
        return found != null && "file".equals(found.getScheme()) ? Path.of(found) : null;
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

    /** Returns where an asset is, or throws as {@link #read} does if it is missing. */
    public static URI locate(String name) {
        URI found = find(name);
        if (found == null) {
            Path path = asPath(name);
            boolean relative = path != null && !path.isAbsolute();
            String where = relative
                    ? " (looked on the class path and in " + Path.of("").toAbsolutePath() + ")"
                    : "";
            throw new TickworkException(
                    name + (path != null && Files.isDirectory(path) ? ": is a folder" : ": not found" + where));
        }
        return found;
    }

    private static InputStream open(String name) throws IOException {
        URLConnection connection = locate(name).toURL().openConnection();
        InputStream in = connection.getInputStream();
        if (connection.getContentLengthLong() > MAX_BYTES) {
            in.close();
            throw tooLarge(name);
        }
        return in;
    }

    private static TickworkException tooLarge(String name) {
        return new TickworkException(name + ": is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
    }

    private static @Nullable URI find(String name) {
        Path path = asPath(substituted(name));
        if (path == null) {
            return null;
        }
        if (!path.isAbsolute()) {
            String folder = System.getProperty("tickwork.assets");
            if (folder != null && Files.isRegularFile(Path.of(folder).resolve(path))) {
                return Path.of(folder).resolve(path).toUri();
            }
            URI packaged = packaged(resolve("", name));
            if (packaged != null && !isFolder(packaged)) {
                return packaged;
            }
        }
        return Files.isRegularFile(path) ? path.toUri() : null;
    }

    private static boolean isFolder(URI found) {
        if ("file".equals(found.getScheme())) {
            return Files.isDirectory(Path.of(found));
        }
        try {
            return found.toURL().openConnection() instanceof JarURLConnection jar
                    && jar.getJarEntry().isDirectory();
        } catch (IOException e) {
            return false; // Reading it will report the cause.
        }
    }

    private static @Nullable Path asPath(String name) {
        // Names can come from a stranger's replay, and opening a Windows network path would contact its host.
        if (name.isEmpty() || name.replace('\\', '/').startsWith("//")) {
            return null;
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private static @Nullable URI packaged(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        URL url = (loader == null ? ClassLoader.getSystemClassLoader() : loader).getResource(name);
        try {
            if (url != null) {
                return url.toURI();
            }
            // A module hides resources whose folder could be a package from class loaders, but not from its reader.
            for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
                if (!module.name().startsWith("java.") && !module.name().startsWith("jdk.")) {
                    try (ModuleReader reader = module.reference().open()) {
                        Optional<URI> found = reader.find(name);
                        if (found.isPresent()) {
                            return found.get();
                        }
                    }
                }
            }
            return null;
        } catch (IOException | URISyntaxException e) {
            throw new TickworkException(name + ": cannot be looked up (" + e.getMessage() + ")", e);
        }
    }
}
