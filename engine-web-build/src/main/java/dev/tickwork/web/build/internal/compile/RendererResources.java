package dev.tickwork.web.build.internal.compile;

import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Puts the files that {@code engine-render} reads from its jar into the code. TeaVM finds this as a service. */
public final class RendererResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> availableClassNames) {
        return Stream.of("built-in.dots", "quad.vert", "quad.frag")
                .map(name -> "dev/tickwork/render/" + name)
                .toArray(String[]::new);
    }
}
