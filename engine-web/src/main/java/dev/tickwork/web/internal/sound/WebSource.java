package dev.tickwork.web.internal.sound;

import dev.tickwork.audio.spi.AudioBackend;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** One of {@code sound.js}'s sources. */
final class WebSource implements AudioBackend.Source {
    interface PageSource extends JSObject {
        void play(
                WebAudio.PageBuffer buffer,
                float gain,
                float pitch,
                float from,
                double loopStart,
                double loopEnd,
                float firstToLeft,
                float firstToRight,
                float secondToLeft,
                float secondToRight);

        void move(float pitch, float firstToLeft, float firstToRight, float secondToLeft, float secondToRight);

        void setGain(float gain);

        void setPaused(boolean paused);

        boolean isPlaying();

        float secondsPlayed();

        void stop();
    }

    private final PageSource inPage;

    WebSource(PageSource inPage) {
        this.inPage = inPage;
    }

    @Override
    public void play(
            AudioBackend.Buffer buffer,
            float gain,
            float pitch,
            float[] mix,
            float from,
            AudioBackend.@Nullable Loop loop) {
        double start = loop == null ? 0 : loop.start();
        double end = loop == null ? 0 : loop.end();
        inPage.play(
                ((WebAudio.WebBuffer) buffer).inPage, gain, pitch, from, start, end, mix[0], mix[1], mix[2], mix[3]);
    }

    @Override
    public void move(float pitch, float[] mix) {
        inPage.move(pitch, mix[0], mix[1], mix[2], mix[3]);
    }

    @Override
    public void setGain(float gain) {
        inPage.setGain(gain);
    }

    @Override
    public void setPaused(boolean paused) {
        inPage.setPaused(paused);
    }

    @Override
    public boolean isPlaying() {
        return inPage.isPlaying();
    }

    @Override
    public float secondsPlayed() {
        return inPage.secondsPlayed();
    }

    @Override
    public void stop() {
        inPage.stop();
    }
}
