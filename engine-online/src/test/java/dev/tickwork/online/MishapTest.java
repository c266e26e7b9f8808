package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.online.arena.Quarry;
import java.nio.file.Path;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class MishapTest {
    @TempDir
    Path folder;

    @AutoClose
    private final Hub hub = Hub.start(0, Options.NONE);

    @AfterEach
    void letTheNextMatchGoOn() {
        Quarry.STOPS.set(false);
    }

    @Test
    void aLateJoinerGetsAMegabyteOverALossyLinkWithProgress() throws Exception {
        Random random = new Random(2);
        try (Router up = new Router(hub.address(), () -> random.nextInt(50) == 0);
                Router down = new Router(hub.address(), () -> random.nextInt(50) == 0);
                Running opener = Running.of(Quarry::game, "--hub", up.address(), "--lag", 40)) {
            opener.await(match -> match.confirmedTick() > 10);
            String code = opener.status(MatchStatus::roomCode);
            try (Running late = Running.of(Quarry::game, "--hub", down.address(), "--room", code)) {
                SortedSet<Float> progress = new TreeSet<>();
                late.await(match -> {
                    progress.add(match.progress());
                    return match.hasStarted();
                });
                awaitDigging(opener, 1);
                Quarry.STOPS.set(true);

                assertThat(late.outcome()).isEqualTo(opener.outcome()).doesNotContain("corrections");
                assertThat(progress).anyMatch(part -> part > 0 && part < 1);
                assertThat(down.bytes).hasValueGreaterThan(1 << 20);
            }
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no signal that freezes a process")
    void theRestAgreeAfterTheOpenerIsKilledAndAnotherIsFrozenForTenSeconds() throws Exception {
        try (Child opener = player("Ann", "--players", "3")) {
            String code = opener.after("room=");
            try (Child frozen = player("Bob", "--room", code);
                    Running steady = Running.of(Quarry::game, "--hub", hub.address(), "--room", code)) {
                steady.await(match -> match.confirmedTick() > 30);
                int frozenSeat = steady.status(MatchStatus::players).stream()
                        .filter(player -> player.name().equals("Bob"))
                        .findFirst()
                        .orElseThrow()
                        .seat();

                opener.close();
                signal("STOP", frozen);
                long frozenAt = steady.status(MatchStatus::confirmedTick);
                steady.await(match -> match.confirmedTick() > frozenAt + 600);
                signal("CONT", frozen);
                awaitDigging(steady, frozenSeat);
                Quarry.STOPS.set(true);

                assertThat("ticks=" + frozen.after("ticks=")).startsWith(steady.outcome() + " ");
                frozen.exitsWith(0);
            }
        }
    }

    private Child player(String name, String option, String value) throws Exception {
        return new Child(Child.java(
                folder,
                Quarry.class.getName(),
                "--headless",
                "--autopilot",
                "--hub",
                hub.address(),
                "--name",
                name,
                option,
                value));
    }

    private static void signal(String name, Child child) throws Exception {
        try (Child kill = new Child(new ProcessBuilder("sh", "-c", "kill -" + name + " " + child.process.pid()))) {
            kill.exitsWith(0);
        }
    }

    /** Waits until a machine sees fresh input from a seat. */
    private static void awaitDigging(Running watcher, int seat) {
        long since = watcher.ask(engine -> engine.simulation().tick());
        Waiting.until(() -> watcher.ask(engine -> engine.simulation().scene(Quarry.class).lastDug[seat] > since));
    }
}
