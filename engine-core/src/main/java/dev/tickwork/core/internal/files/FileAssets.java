package dev.tickwork.core.internal.files;

import dev.tickwork.core.Asset;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;

/** Finds the file behind an asset's name, as {@link Asset} describes. */
public final class FileAssets implements AssetSource {
    @Override
    public boolean exists(String name) {
        return locate(name) != null;
    }

    @Override
    public byte[] read(String name) {
        URI found = locate(name);
        if (found == null) {
            throw new TickworkException(name + ": " + whyMissing(name));
        }
        try {
            URLConnection connection = found.toURL().openConnection();
            try (InputStream in = connection.getInputStream()) {
                if (connection.getContentLengthLong() > Assets.MAX_BYTES) {
                    throw tooLarge(name);
                }
                byte[] bytes = in.readNBytes(Assets.MAX_BYTES + 1);
                if (bytes.length > Assets.MAX_BYTES) {
                    throw tooLarge(name);
                }
                return bytes;
            }
        } catch (IOException e) {
            throw new TickworkException(name + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    @Override
    public String whyMissing(String name) {
        Path path = asPath(name);
        if (path != null && Files.isDirectory(path)) {
            return "is a folder";
        }
        boolean relative = path != null && !path.isAbsolute();
        return relative
                ? "not found (looked on the class path and in " + Path.of("").toAbsolutePath() + ")"
                : "not found";
    }

    private static TickworkException tooLarge(String name) {
        return new TickworkException(name + ": is larger than the limit of " + (Assets.MAX_BYTES >> 20) + " MB");
    }

    @Override
    public @Nullable URI locate(String name) {
        Path path = asPath(name);
        if (path == null) {
            return null;
        }
        if (!path.isAbsolute()) {
            String folder = System.getProperty("tickwork.assets");
            if (folder != null && Files.isRegularFile(Path.of(folder).resolve(path))) {
                return Path.of(folder).resolve(path).toUri();
            }
            URI packaged = packaged(Assets.resolve("", name));
            if (packaged != null && !isFolder(packaged)) {
                return packaged;
            }
        }
        return Files.isRegularFile(path) ? path.toUri() : null;
    }

    @Override
    public @Nullable List<String> list(String asset, String folder) {
        URI found = locate(asset);
        if (found == null) {
            return null;
        }
        try {
            if ("file".equals(found.getScheme())) {
                return listFiles(Path.of(found).normalize().getParent(), folder);
            }
            return found.toURL().openConnection() instanceof JarURLConnection jar
                    ? AssetSource.listAmong(
                            jar.getJarFile().stream().map(ZipEntry::getName), jar.getEntryName(), folder)
                    : null;
        } catch (IOException | InvalidPathException e) {
            return null; // Not a folder, or not one that this user may list.
        }
    }

    private static @Nullable List<String> listFiles(@Nullable Path from, String folder) throws IOException {
        Path at = from;
        for (String part : Assets.resolve("", folder).split("/", -1)) {
            // Path's own normalize would stay at the root, and a search upward would never end.
            at = at == null ? null : part.equals("..") ? at.getParent() : at.resolve(part);
        }
        if (at == null) {
            return null;
        }
        try (Stream<Path> entries = Files.list(at)) {
            return entries.map(Path::toString).toList();
        }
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
