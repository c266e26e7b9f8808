package dev.tickwork.web.internal.launch;

import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Platform;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** What the site builder has a game call in place of {@code getResourceAsStream}. */
public final class ClassPathResources {
    private ClassPathResources() {}

    public static @Nullable InputStream open(Class<?> near, String name) {
        if (name.startsWith("/")) return open(name.substring(1));
        String folder = near.getPackageName().replace('.', '/');
        return open(folder.isEmpty() ? name : folder + "/" + name);
    }

    public static @Nullable InputStream open(ClassLoader loader, String name) {
        return open(name);
    }

    public static @Nullable InputStream open(String name) {
        AssetSource site = Platform.standard().assets();
        return site.exists(name) ? new ByteArrayInputStream(site.read(name)) : null;
    }
}
