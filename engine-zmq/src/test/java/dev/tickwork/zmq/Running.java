package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchStatus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A run over real sockets, on a thread of its own. */
final class Running implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 60;

    private final Queue<Consumer<Engine>> questions = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<String> lastLine = new CompletableFuture<>();
    private volatile boolean closing;

    Running(Tickwork game, Object... args) {
        String[] line = Stream.concat(
                        Stream.of("--headless", "--autopilot"), Stream.of(args).map(String::valueOf))
                .toArray(String[]::new);
        Thread thread = new Thread(() -> {
            try {
                lastLine.complete(play(game, line));
            } catch (RuntimeException | Error e) {
                lastLine.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private String play(Tickwork game, String[] line) {
        try (Engine engine = game.start(line)) {
            while (!closing && engine.frame()) {
                for (Consumer<Engine> question; (question = questions.poll()) != null; ) {
                    question.accept(engine);
                }
                engine.awaitNextFrame();
            }
            return engine.finish();
        }
    }

    static Running arena(Object... args) {
        return new Running(Arena.game(), args);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Works something out on the run's own thread, between frames. */
    <T> T ask(Function<Engine, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        questions.add(engine -> answer.complete(question.apply(engine)));
        CompletableFuture.anyOf(answer, lastLine)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return answer.getNow(null);
    }

    int port() {
        return Integer.parseInt(address().replaceFirst(".*:", ""));
    }

    String address() {
        return ask(engine -> engine.view().find(MatchStatus.class).address());
    }

    void await(Predicate<MatchStatus> condition) {
        await(() -> ask(engine -> condition.test(engine.view().find(MatchStatus.class))));
    }

    static void await(BooleanSupplier condition) {
        for (long began = System.nanoTime(); !condition.getAsBoolean(); LockSupport.parkNanos(2_000_000)) {
            assertThat(System.nanoTime() - began)
                    .as("nanoseconds waited")
                    .isLessThan(TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS));
        }
    }

    String lastLine() {
        return lastLine.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Returns the part of the last line that every machine in a match shares. */
    String outcome() {
        return lastLine().replaceAll(" rollbacks=\\d+ ping=\\d+$", "");
    }

    /** Returns the message that a run ended with, which must be of the kind that exits with status 2. */
    String refusal() {
        Throwable failure = catchThrowable(this::lastLine);
        assertThat(failure).hasCauseInstanceOf(TickworkException.class);
        return failure.getCause().getMessage();
    }

    @Override
    public void close() {
        closing = true;
        lastLine.exceptionally(failure -> "")
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
