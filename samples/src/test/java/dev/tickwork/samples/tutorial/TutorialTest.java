package dev.tickwork.samples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.math.Position;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Builds each step of docs/tutorial.md from the page's own listings, and checks what the page says will happen. */
class TutorialTest {
    @TempDir
    static Path folder;

    private static String page;
    private static ReadersProject project;

    /** The steps that have code, in order. */
    private static final List<Step> STEPS = new ArrayList<>();

    private record Step(String heading, URLClassLoader classes) {
        Class<?> type(String name) {
            return ReflectionSupport.tryToLoadClass("com.example.swarm." + name, classes)
                    .getOrThrow(IllegalStateException::new);
        }

        Tickwork game() {
            Method game = ReflectionSupport.findMethod(type("Swarm"), "game").orElseThrow();
            return (Tickwork) ReflectionSupport.invokeMethod(game, null);
        }

        Enum<?> action(String name) {
            return (Enum<?>) field(type("Action"), null, name);
        }
    }

    @BeforeAll
    static void followThePage() throws IOException {
        page = Files.readString(Path.of("../docs/tutorial.md")).replace("\r\n", "\n");
        project = new ReadersProject(folder);
        for (String section : page.split("\n## ")) {
            if (!section.contains("```java")) continue;
            project.follow(section);
            String heading = section.lines().findFirst().orElseThrow();
            STEPS.add(new Step(heading, project.compile("step" + heading.split("\\.")[0])));
        }
    }

    @AfterAll
    static void closeClasses() throws IOException {
        for (Step step : STEPS) step.classes().close();
    }

    @Test
    void everyStepPlaysAndDrawsUnderTheSyncTest() {
        assertThat(STEPS).isNotEmpty();
        for (Step step : STEPS) {
            Simulation game = step.game().simulate(1).withSyncTest();
            game.autoplay(60);
            assertThat(game.sceneName()).as(step.heading()).isEqualTo("Arena");
        }
    }

    @Test
    void theShipFliesAndStopsAtTheEdge() {
        Step step = step("Fly a ship");
        Simulation game = step.game().simulate(1);
        game.pilot(0).hold(step.action("RIGHT"));
        game.step(10);
        assertThat(list(game, "ships")).hasSize(1);
        Object ship = list(game, "ships").get(0);
        Position at = (Position) field(ship.getClass(), ship, "at");
        assertThat(at.x()).isEqualTo(530);
        game.step(300);
        assertThat(at.x()).isEqualTo(990);
    }

    @Test
    void holdingFireShootsBoltsThatRunOut() {
        Step step = step("Shoot");
        Simulation game = step.game().simulate(1);
        game.pilot(0).hold(step.action("FIRE"));
        game.step(20);
        assertThat(list(game, "bolts")).hasSize(3);
        game.step(200);
        assertThat(list(game, "bolts")).hasSizeBetween(4, 5);
    }

    @Test
    void sixBugsArriveAndDoNoHarmAtFirst() {
        Simulation game = step("Send in the bugs").game().simulate(1);
        game.step(600);
        assertThat(list(game, "bugs")).hasSize(6);
    }

    @Test
    void shootingAWaveScoresAndBringsALargerOne() {
        Step step = step("Keep score");
        Simulation game = step.game().simulate(1);
        game.pilot(0).hold(step.action("FIRE"));
        do game.step();
        while (arena(game, "wave").equals(1) && game.tick() < 3000);
        assertThat(arena(game, "score")).isEqualTo(60);
        assertThat(list(game, "bugs")).hasSize(9);
    }

    @Test
    void sittingStillLosesAndEnterStartsAgainWithOneShip() {
        Step step = step("Lose, and play again");
        Simulation game = step.game().simulate(1);
        game.step(5);
        assertThat(list(game, "ships")).hasSize(1);
        game.step(1000);
        assertThat(game.sceneName()).isEqualTo("GameOver");
        game.pilot(0).hold(step.action("START"));
        game.step(5);
        assertThat(arena(game, "lives")).isEqualTo(3);
        assertThat(list(game, "ships")).hasSize(1);
    }

    @Test
    void theSoundsThatThePageNamesPlay() {
        String sound = folder.resolve("swarm.wav").toString();
        Tickwork game = step("Let it play itself").game();
        assertThat(game.execute("--headless", "--ticks", "200", "--audio-out", sound, "--autopilot"))
                .isZero();
    }

    @Test
    void theReadersTestsPassUntilTheBugsChange() throws IOException {
        Step step = step("Test it");
        String command = page.lines()
                .filter(line -> line.startsWith("java -jar") && line.contains("--headless"))
                .findFirst()
                .orElseThrow();
        String[] args = Arrays.stream(command.split(" "))
                .skip(3)
                .map(project::relocated)
                .toArray(String[]::new);
        assertThat(step.game().execute(args)).isZero();

        Class<?> suite = step.type("SwarmTest");
        List<Method> tests = AnnotationSupport.findAnnotatedMethods(suite, Test.class, HierarchyTraversalMode.TOP_DOWN);
        assertThat(tests).hasSize(3);
        for (Method test : tests) ReflectionSupport.invokeMethod(test, ReflectionSupport.newInstance(suite));

        ReadersProject careless = new ReadersProject(folder);
        careless.follow(page.replace("Trig.sin(age", "(float) Math.sin(age").replace("1.8f;", "2;"));
        try (URLClassLoader classes = careless.compile("careless")) {
            Tickwork changed = new Step("", classes).game();
            assertThatThrownBy(() -> Determinism.assertHolds(changed)).hasMessageContaining("Bug.java:");
            assertThatThrownBy(() -> Replay.assertPlays(changed, folder.resolve("autopilot.replay")))
                    .hasMessageContaining("tick")
                    .hasMessageContaining("bugs[");
        }
    }

    @Test
    void aListingWithNoInstructionIsRefused() {
        assertThatThrownBy(() -> new ReadersProject(folder).follow("Like so:\n\n```java\nint x;\n```"))
                .hasMessageStartingWith("Nothing says where this goes");
    }

    private static Step step(String title) {
        return STEPS.stream()
                .filter(step -> step.heading().endsWith(". " + title))
                .findFirst()
                .orElseThrow();
    }

    private static List<?> list(Simulation game, String name) {
        return (List<?>) arena(game, name);
    }

    private static Object arena(Simulation game, String name) {
        Game arena = game.scene(Game.class);
        return field(arena.getClass(), arena, name);
    }

    private static Object field(Class<?> type, Object owner, String name) {
        try {
            return ReflectionSupport.tryToReadFieldValue(type.getDeclaredField(name), owner)
                    .getOrThrow(IllegalStateException::new);
        } catch (NoSuchFieldException e) {
            throw new AssertionError(e);
        }
    }
}
