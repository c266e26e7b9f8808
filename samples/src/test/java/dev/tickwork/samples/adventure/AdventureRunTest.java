package dev.tickwork.samples.adventure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Saves;
import dev.tickwork.samples.adventure.Components.Exit;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.AL10;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.system.MemoryUtil;

/** Whole runs, through the real renderer and mixer. */
class AdventureRunTest {
    @TempDir
    Path folder;

    /** OpenGL and OpenAL hand out low names, so a leak shows among the first few thousand. */
    private record Held(long textures, long soundBuffers, long nativeBytes) {
        static Held now() {
            long[] bytes = {0};
            MemoryUtil.memReport((address, size, threadId, thread, trace) -> bytes[0] += size);
            return new Held(
                    IntStream.range(1, 5000).filter(GL11C::glIsTexture).count(),
                    IntStream.range(1, 5000).filter(AL10::alIsBuffer).count(),
                    bytes[0]);
        }
    }

    private Engine start() {
        try {
            return Adventure.game()
                    .start(
                            "--headless",
                            "--size=64x36",
                            "--screenshot=" + folder.resolve("last.png"),
                            "--audio-out=" + folder.resolve("all.wav"));
        } catch (TickworkException e) {
            assumeFalse(
                    String.valueOf(e.getMessage()).startsWith("OpenGL") && !Boolean.getBoolean("tickwork.requireTools"),
                    e.getMessage());
            throw e;
        }
    }

    private static void run(Engine engine, int frames) {
        for (int i = 0; i < frames; i++) engine.frame();
    }

    private static void tap(Engine engine, Key key) {
        for (boolean down : new boolean[] {true, false}) {
            engine.devices()
                    .button(
                            key,
                            down,
                            Objects.requireNonNull(engine.view().find(Wiring.class))
                                    .clock()
                                    .nanos());
            run(engine, 2);
        }
    }

    /** Goes on round the loop of harbour, wood and cave, and draws the map that it comes to. */
    private static void travel(Engine engine) {
        Area area = engine.simulation().scene(Area.class);
        String door = area.name().equals("Harbour") ? "road" : area.name().equals("Wood") ? "gate" : "stairs";
        long exit = area.entities.first(Exit.class);
        while (!area.entities.get(exit, MapObject.class).name().equals(door))
            exit = area.entities.next(Exit.class, exit);
        area.leaveBy(exit);
        area.leaving = Area.FADE_TICKS - 1;
        engine.frame();
        render(engine);
        assertThat(engine.simulation().sceneName()).isNotEqualTo(area.name());
    }

    @Test
    void aThousandMapChangesLeaveTexturesSoundBuffersAndNativeMemoryFlat() {
        assumeTrue(Boolean.getBoolean("org.lwjgl.util.DebugAllocator"), "needs -Dorg.lwjgl.util.DebugAllocator=true");
        try (Engine engine = start()) {
            tap(engine, Key.ENTER);
            for (int i = 0; i < 6; i++) travel(engine);
            run(engine, 40); // The music's cross-fade ends.
            Held early = Held.now();
            for (int i = 0; i < 1002; i++) travel(engine);
            run(engine, 40);
            assertThat(Held.now()).isEqualTo(early);
            assertThat(List.of(early.textures, early.soundBuffers, early.nativeBytes))
                    .allMatch(count -> count > 0);
        }
    }

    @Test
    void continueIsOfferedOnlyWithASaveAndResumesIt() {
        Simulation played = Adventure.game().simulate(1);
        played.autoplay(400);
        Saves saves = Saves.of(played);
        saves.remove(Saves.QUICK);
        try (Engine engine = start()) {
            render(engine);
            run(engine, 2);
            assertThat(engine.simulation().scene(Menu.class).resume.isEnabled()).isFalse();
        }
        saves.write(Saves.QUICK, played);
        try (Engine engine = start()) {
            render(engine);
            run(engine, 2);
            tap(engine, Key.DOWN);
            tap(engine, Key.ENTER);
            assertThat(engine.simulation().tick()).isBetween(400L, 404L);
            assertThat(engine.simulation().scene(Area.class).talk.isOpen()).isTrue();
        } finally {
            saves.remove(Saves.QUICK);
        }
    }

    private static void render(Engine engine) {
        Objects.requireNonNull(engine.view().find(Screen.class)).render();
    }
}
