package dev.tickwork.web.internal.sound;

import dev.tickwork.audio.spi.AudioBackend;
import dev.tickwork.core.TickworkException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int8Array;

/** Plays sound through Web Audio, by way of {@code sound.js}. Only a game that has engine-audio is built with it. */
public final class WebAudio implements AudioBackend {
    private interface PageSound extends JSObject {
        @JSProperty
        @Nullable
        String getFailure();

        boolean isRunning();

        float poll();

        PageBuffer load(Int16Array samples, int channels, int rate);

        PageBuffer loadVorbis(String name, JSArray<JSObject> streams, int channels, int rate);

        PageBuffer loadCompressed(
                String name, String format, Int8Array bytes, double length, double padding, double delay, int rate);

        WebSource.PageSource newSource();

        void close();
    }

    interface PageBuffer extends JSObject {}

    static final class WebBuffer implements Buffer {
        final PageBuffer inPage;

        WebBuffer(PageBuffer inPage) {
            this.inPage = inPage;
        }
    }

    private final PageSound sound = open();

    /** Called by the service loader. */
    public WebAudio() {}

    @JSBody(script = "return new tickwork.Sound();")
    private static native PageSound open();

    @JSBody(
            params = {"pages", "end", "rate"},
            script = "return {pages: pages, end: end, rate: rate};")
    private static native JSObject stream(Int8Array pages, double end, int rate);

    @Override
    public Buffer load(short[] samples, int channels, int rate) {
        return new WebBuffer(sound.load(Int16Array.copyFromJavaArray(samples), channels, rate));
    }

    @Override
    public Buffer loadVorbis(String name, List<VorbisStream> streams, int channels, int rate) {
        JSArray<JSObject> copies = new JSArray<>();
        for (VorbisStream stream : streams) {
            copies.push(stream(Int8Array.copyFromJavaArray(stream.pages()), (double) stream.end(), stream.rate()));
        }
        return new WebBuffer(sound.loadVorbis(name, copies, channels, rate));
    }

    @Override
    public Buffer loadCompressed(String name, Compressed file, int rate) {
        Int8Array bytes = Int8Array.copyFromJavaArray(file.bytes());
        return new WebBuffer(sound.loadCompressed(
                name,
                file.format(),
                bytes,
                (double) file.length(),
                (double) file.padding(),
                (double) file.delay(),
                rate));
    }

    @Override
    public Source newSource() {
        return new WebSource(sound.newSource());
    }

    @Override
    public boolean isRunning() {
        return sound.isRunning();
    }

    @Override
    public float poll() {
        String failure = sound.getFailure();
        if (failure != null) throw new TickworkException(failure);
        return sound.poll();
    }

    @Override
    public void close() {
        sound.close();
    }
}
