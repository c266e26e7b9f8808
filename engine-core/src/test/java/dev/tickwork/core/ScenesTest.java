package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.time.ManualClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScenesTest {
    private final List<String> log = new ArrayList<>();

    private static final class Logged implements Scene {
        private final String name;
        private final transient List<String> log;
        private transient Consumer<Tick> next = tick -> {};
        private boolean overlay;

        Logged(String name, List<String> log) {
            this.name = name;
            this.log = log;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public boolean isOverlay() {
            return overlay;
        }

        @Override
        public void assets(Consumer<Asset> needed) {
            needed.accept(Image.of(name + ".png"));
        }

        @Override
        public void enter(Tick tick) {
            log.add("enter " + name);
        }

        @Override
        public void step(Tick tick) {
            next.accept(tick);
            next = ignored -> {};
            log.add("step " + name);
        }

        @Override
        public void onEvent(Object event, Tick tick) {
            log.add(name + " hears " + event);
        }

        @Override
        public void draw(Canvas canvas) {
            log.add("draw " + name);
        }

        @Override
        public void exit(Tick tick) {
            log.add("exit " + name);
        }
    }

    private final Logged a = new Logged("a", log);
    private final Logged b = new Logged("b", log);
    private final Tickwork definition = Tickwork.game("Scenes", () -> a);

    @Test
    void sceneChangesWhenTheTickEndsAndItsPendingEventsGoWithIt() {
        a.next = tick -> {
            tick.goTo(b);
            tick.events().raise("now");
            tick.events().raise("later").after(1);
        };
        Simulation game = definition.simulate(1);
        game.step(2);
        assertThat(log).containsExactly("enter a", "step a", "a hears now", "exit a", "enter b", "step b");
        assertThat(game.sceneName()).isEqualTo("b");
    }

    @Test
    void suspendedSceneAndItsDelaysWait() {
        a.next = tick -> {
            tick.push(b);
            tick.events().raise("later").after(2);
        };
        Simulation game = definition.simulate(1);
        game.step(5);
        b.next = Tick::pop;
        log.clear();
        game.step(3);
        assertThat(log).containsExactly("step b", "exit b", "step a", "step a", "a hears later");
    }

    @Test
    void poppingTheLastSceneSaysWhatToDo() {
        a.next = Tick::pop;
        assertThatThrownBy(definition.simulate(1)::step).hasMessageContaining("no scene under", "quit()");
    }

    @Test
    void onlyAnOverlayLetsTheSceneBelowShow() {
        a.next = tick -> tick.push(b);
        ManualClock clock = new ManualClock();
        try (Engine engine = definition.start(clock)) {
            clock.advance(20_000_000);
            engine.frame();
            b.overlay = true;
            engine.frame();
        }
        assertThat(log).endsWith("enter b", "draw b", "draw a", "draw b");
    }

    @Test
    void assetScopeFollowsTheStackAndQuitEndsTheRunAfterItsTick() {
        a.next = tick -> tick.goTo(b);
        b.next = tick -> {
            tick.quit();
            tick.play(Sound.of("bye"));
            tick.play(Sound.of("elsewhere")).onlyFor(1);
        };
        try (Engine engine = definition.uses(Font.of("f.ttf")).start("--headless")) {
            assertThat(engine.frame()).isTrue();
            assertThat(engine.frame()).isFalse();
            assertThat(engine.finish()).matches("ticks=2 hash=[0-9a-f]{16} scene=b");
            assertThat(Probe.of(engine).heard)
                    .containsExactly("keep [f.ttf, a.png]", "keep [f.ttf, b.png]", "cue bye", "finish");
        }
    }

    @Test
    void crashIsReportedToModulesAndTheSpoiledStateIsNotSaved() {
        a.next = tick -> {
            throw new ArithmeticException("boom");
        };
        Engine engine = definition.start("--headless");
        Probe probe = Probe.of(engine);
        assertThatThrownBy(engine::frame).hasMessage("boom");
        engine.close();
        assertThat(probe.heard).endsWith("crashed 1");
    }

    private static final class Asks implements Game {
        private String answer = "none";

        @Override
        public void step(Tick tick) {
            if (tick.number() == 1) tick.push(new Answers(tick.events()));
        }

        @Override
        public void onEvent(Object event, Tick tick) {
            answer = event + " at " + tick.number();
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private record Answers(Events asker) implements Game {
        @Override
        public void step(Tick tick) {
            if (tick.number() == 2) asker.raise("yes");
            if (tick.number() == 4) tick.pop();
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void eventRaisedForASuspendedSceneSurvivesARestoreAndArrivesWhenItResumes() {
        Simulation game = Tickwork.game("Asks", Asks::new).simulate(1).withSyncTest();
        game.step(5);
        assertThat(game.scene(Asks.class).answer).isEqualTo("yes at 4");
    }
}
