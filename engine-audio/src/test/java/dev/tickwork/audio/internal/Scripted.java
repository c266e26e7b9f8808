package dev.tickwork.audio.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** A game that hands each tick, counted from 0, to a test. */
final class Scripted implements Game {
    private final transient ObjIntConsumer<Tick> script;
    transient List<Asset> needs = List.of();
    transient Consumer<Canvas> painter = canvas -> {};
    private int ticks;

    Scripted(ObjIntConsumer<Tick> script) {
        this.script = script;
    }

    static Tickwork game(ObjIntConsumer<Tick> script) {
        return Tickwork.game("Scripted", () -> new Scripted(script)).size(320, 180);
    }

    static Engine recording(Path file, ObjIntConsumer<Tick> script) {
        return game(script).start("--headless", "--seed", "1", "--audio-out", file.toString());
    }

    static void run(Engine engine, int ticks) {
        for (int i = 0; i < ticks; i++) {
            engine.frame();
        }
    }

    static Heard read(Path file) {
        return Heard.of(Clip.decode(SoundFile.read(file.toString())));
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
    public void draw(Canvas canvas) {
        painter.accept(canvas);
    }
}
