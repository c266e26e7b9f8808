package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.build.internal.ClassPath;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * The class path as TeaVM sees it. TeaVM compiles every provider of a service that is loaded, so those that {@code
 * META-INF/tickwork/desktop-only} names are hidden. Those in {@code META-INF/tickwork/web-services}, which the desktop
 * never reads, are added.
 */
final class WebResources implements ResourceProvider {
    private static final String SERVICES = "META-INF/services/";
    private static final String WEB_SERVICES = "META-INF/tickwork/web-services/";
    private static final String DESKTOP_ONLY = "META-INF/tickwork/desktop-only";

    private final ClassPath classPath;
    private final List<String> desktopOnly;

    WebResources(ClassPath classPath) {
        this.classPath = classPath;
        desktopOnly = ClassPath.linesOf(classPath.findAll(DESKTOP_ONLY));
    }

    @Override
    public @Nullable Resource getResource(String name) {
        URL found = classPath.find(name);
        return found == null ? null : resource(() -> ClassPath.read(found));
    }

    @Override
    public Iterator<Resource> getResources(String name) {
        if (name.startsWith(SERVICES)) {
            String providers = String.join("\n", providersOf(name.substring(SERVICES.length())));
            return List.of(resource(() -> providers.getBytes(StandardCharsets.UTF_8)))
                    .iterator();
        }
        return classPath.findAll(name).stream()
                .map(file -> resource(() -> ClassPath.read(file)))
                .iterator();
    }

    private List<String> providersOf(String service) {
        // A module that only the builder brings must not join the game.
        boolean forTheCompiler = service.startsWith("org.teavm.");
        List<String> providers = new ArrayList<>(ClassPath.linesOf(
                forTheCompiler ? classPath.findAll(SERVICES + service) : classPath.findInGame(SERVICES + service)));
        providers.removeIf(provider -> desktopOnly.stream().anyMatch(provider::startsWith));
        providers.addAll(classPath.linesForGame(WEB_SERVICES + service));
        return providers;
    }

    private static Resource resource(Supplier<byte[]> content) {
        return new Resource() {
            @Override
            public InputStream open() {
                return new ByteArrayInputStream(content.get());
            }

            @Override
            public @Nullable Date getModificationDate() {
                return null;
            }
        };
    }

    @Override
    public void close() {}
}
