package dev.tickwork.web.internal.launch;

import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.time.Clock;
import dev.tickwork.web.internal.files.BrowserStorage;
import dev.tickwork.web.internal.files.SiteAssets;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.teavm.jso.JSBody;

/** The platform of a web page. */
final class BrowserPlatform implements Platform {
    private final AssetSource assets = new SiteAssets();

    @Override
    public Clock clock() {
        return Clock.system();
    }

    /** A page cannot wait. {@link FrameLoop} leaves the pacing to the browser. */
    @Override
    public void sleep(long nanos) {}

    @Override
    public AssetSource assets() {
        return assets;
    }

    @Override
    public Storage storage(Definition game) {
        return new BrowserStorage();
    }

    @Override
    public List<String> languages() {
        return List.of(browserLanguages());
    }

    @JSBody(script = "return Array.from(navigator.languages);")
    private static native String[] browserLanguages();

    @Override
    public List<Extension> extensions() {
        List<Extension> extensions = new ArrayList<>();
        for (Extension extension : ServiceLoader.load(Extension.class)) extensions.add(extension);
        return extensions;
    }
}
