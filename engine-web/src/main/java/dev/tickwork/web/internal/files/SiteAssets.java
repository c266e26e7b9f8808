package dev.tickwork.web.internal.files;

import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Assets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** The files in the site's manifest, which {@code assets.js} fetches before the game's main method runs. */
public final class SiteAssets implements AssetSource {
    @Override
    public boolean exists(String name) {
        return has(Assets.resolve("", name));
    }

    @Override
    public byte[] read(String name) {
        return bytesOf(Assets.resolve("", name)).copyToJavaArray();
    }

    @Override
    public boolean fetch(String name) {
        return fetchAsset(Assets.resolve("", name));
    }

    @JSBody(params = "name", script = "return tickwork.fetchAsset(name);")
    private static native boolean fetchAsset(String name);

    @Override
    public String whyMissing(String name) {
        return "not found (a web build has only the files on the game's class path)";
    }

    @Override
    public @Nullable List<String> list(String asset, String folder) {
        return AssetSource.listAmong(Arrays.stream(names()), asset, folder);
    }

    @JSBody(script = "return Array.from(tickwork.assets.keys());")
    private static native String[] names();

    @JSBody(params = "name", script = "return tickwork.assets.has(name);")
    private static native boolean has(String name);

    @JSBody(params = "name", script = "return new Int8Array(tickwork.assets.get(name));")
    private static native Int8Array bytesOf(String name);
}
