package dev.tickwork.audio.internal;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** A game that hands each tick, counted from 0, to a test. */
public final class ScriptedGame implements Game {
    private final transient ObjIntConsumer<Tick> script;
    public transient List<Asset> needs = List.of();
    public transient Consumer<Canvas> painter = canvas -> {};
    public transient ObjIntConsumer<Soundscape> sounds = (soundscape, ticks) -> {};
    private int ticks;

    public ScriptedGame(ObjIntConsumer<Tick> script) {
        this.script = script;
    }

    public static Tickwork game(ObjIntConsumer<Tick> script) {
        return Tickwork.game("Scripted", () -> new ScriptedGame(script)).size(320, 180);
    }

    public static Engine recording(Path file, ObjIntConsumer<Tick> script) {
        return game(script).start("--headless", "--seed", "1", "--audio-out", file.toString());
    }

    public static <R> R role(Engine engine, Class<R> role) {
        return Objects.requireNonNull(engine.view().find(role));
    }

    public static void run(Engine engine, int ticks) {
        for (int i = 0; i < ticks; i++) {
            engine.frame();
        }
    }

    public static Samples read(Path file) {
        return Samples.of(Clip.decode(SoundFile.read(file.toString())));
    }

    @Override
    public void step(Tick tick) {
        script.accept(tick, ticks++);
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        for (int i = 0; i < needs.size(); i++) {
            needed.accept(needs.get(i));
        }
    }

    @Override
    public void sounds(Soundscape soundscape) {
        sounds.accept(soundscape, ticks);
    }

    @Override
    public void draw(Canvas canvas) {
        painter.accept(canvas);
    }
}
