package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.internal.files.DataFolder;
import dev.tickwork.core.internal.files.FileAssets;
import dev.tickwork.core.internal.files.FolderStorage;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** The platform of a JVM with files and threads. */
public record Desktop(Clock clock) implements Platform {
    public static final Desktop SYSTEM = new Desktop(Clock.system());

    private static final AssetSource FILES = new FileAssets();
    private static final String LWJGL_MEMORY = "org.lwjgl.system.memoryBackend";

    // The jars cannot change, and a server may start an engine for each of many rooms.
    private static volatile boolean versionsAgree;

    @Override
    public void sleep(long nanos) {
        Sleeper.SYSTEM.pause(nanos);
    }

    @Override
    public AssetSource assets() {
        return FILES;
    }

    @Override
    public Storage storage(Definition game) {
        return new FolderStorage(DataFolder.of(game));
    }

    @Override
    public List<Extension> extensions() {
        if (!versionsAgree) {
            ModuleVersions.check(Desktop.class.getClassLoader());
            versionsAgree = true;
        }
        // Keeps LWJGL off sun.misc.Unsafe where it can do without, since those JDKs warn about it at start. The window
        // and the speakers must agree on this before either loads it.
        if (JarFile.runtimeVersion().feature() >= 25 && System.getProperty(LWJGL_MEMORY) == null) {
            System.setProperty(LWJGL_MEMORY, "ffm");
        }
        List<Extension> extensions = new ArrayList<>(List.of(new FileClashes(), new GarbageMeter.Stats()));
        ServiceLoader.load(Extension.class).forEach(extensions::add);
        return extensions;
    }
}
