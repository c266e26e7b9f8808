package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.MatchStatus;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A run over real sockets, on a thread of its own. */
final class Running implements AutoCloseable {
    private final Queue<Consumer<Engine>> questions = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<String> lastLine = new CompletableFuture<>();
    private volatile boolean isClosing;

    Running(Object... args) {
        this(Arena::game, List.of(args));
    }

    static Running of(Supplier<Tickwork> game, Object... args) {
        return new Running(game, List.of(args));
    }

    private Running(Supplier<Tickwork> game, List<Object> args) {
        String[] line = Stream.concat(
                        Stream.of("--headless", "--autopilot"), args.stream().map(String::valueOf))
                .toArray(String[]::new);
        Thread thread = new Thread(() -> {
            try {
                lastLine.complete(play(game.get(), line));
            } catch (RuntimeException | Error e) {
                lastLine.completeExceptionally(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private String play(Tickwork game, String[] line) {
        try (Engine engine = game.start(line)) {
            while (!isClosing && engine.frame()) {
                for (Consumer<Engine> question; (question = questions.poll()) != null; ) {
                    question.accept(engine);
                }
                engine.awaitNextFrame();
            }
            return engine.finish();
        }
    }

    /** Works something out on the run's own thread, between frames. */
    <T> T ask(Function<Engine, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        questions.add(engine -> answer.complete(question.apply(engine)));
        CompletableFuture.anyOf(answer, lastLine)
                .orTimeout(Waiting.PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
        return answer.getNow(null);
    }

    <T> T status(Function<MatchStatus, T> question) {
        return ask(engine -> question.apply(engine.view().find(MatchStatus.class)));
    }

    void await(Predicate<MatchStatus> condition) {
        Waiting.until(() -> status(condition::test));
    }

    String lastLine() {
        return lastLine.orTimeout(Waiting.PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Returns the part of the last line that every machine in a match shares. */
    String outcome() {
        return lastLine().replaceAll(" rollbacks=\\d+ ping=\\d+$", "");
    }

    Reason refusal() {
        Throwable failure = catchThrowable(this::lastLine);
        assertThat(failure).hasCauseInstanceOf(MatchException.class);
        return ((MatchException) failure.getCause()).reason();
    }

    @Override
    public void close() {
        isClosing = true;
        lastLine.exceptionally(failure -> "")
                .orTimeout(Waiting.PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
