package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.spi.Origin;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class OriginTest {
    private static String originOf(String... classes) {
        Throwable failure = new IllegalStateException();
        failure.setStackTrace(Arrays.stream(classes)
                .map(name -> new StackTraceElement(name, "run", name.replaceAll(".*\\.", "") + ".java", 7))
                .toArray(StackTraceElement[]::new));
        return Origin.of(failure);
    }

    @Test
    void aFailureInTheJdkOrTheEngineIsLaidAtTheGamesLine() {
        assertThat(originOf("jdk.internal.util.Preconditions", "dev.tickwork.memory.Pool", "javelin.Cave", "Main"))
                .isEqualTo("Cave.java:7");
        assertThat(originOf("java.util.ArrayList", "dev.tickwork.samples.maze.Level"))
                .isEqualTo("Level.java:7");
    }

    @Test
    void aFailureWithNoGameOnItsStackStillHasAPlace() {
        assertThat(originOf("dev.tickwork.memory.Pool", "java.lang.Thread")).isEqualTo("Pool.java:7");
        assertThat(originOf()).isEqualTo("an unknown place");
    }
}
