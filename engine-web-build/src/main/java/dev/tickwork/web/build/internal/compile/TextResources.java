package dev.tickwork.web.build.internal.compile;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Puts the engine's English texts into the code. TeaVM finds this as a service. */
public final class TextResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> availableClassNames) {
        return new String[] {"dev/tickwork/core/english.properties"};
    }
}
