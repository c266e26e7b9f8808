package dev.tickwork.web.build.internal.browser;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A connection that speaks the DevTools protocol: numbered commands, their answers, and events. */
public final class DevTools implements AutoCloseable {
    /** How long anything may take before it counts as stuck. It is generous, for a machine under load. */
    public static final Duration PATIENCE = Duration.ofMinutes(3);

    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<Map<?, ?>>> waiting = new ConcurrentHashMap<>();
    private final BiConsumer<String, Map<?, ?>> events;
    private final WebSocket socket;

    /** Connects. Each event's name and parameters go to {@code events}, on another thread. */
    public DevTools(URI address, BiConsumer<String, Map<?, ?>> events) {
        this.events = events;
        HttpClient client =
                HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
        socket = await(client.newWebSocketBuilder().buildAsync(address, new Receiver()), "Connecting");
    }

    /** Sends a command and returns its result. */
    public Map<?, ?> send(String method, Map<String, ?> parameters) {
        int id = lastId.incrementAndGet();
        CompletableFuture<Map<?, ?>> answer = new CompletableFuture<>();
        waiting.put(id, answer);
        synchronized (this) {
            await(socket.sendText(Json.write(Map.of("id", id, "method", method, "params", parameters)), true), method);
        }
        Map<?, ?> message = await(answer, method);
        if (message.get("result") instanceof Map<?, ?> result) return result;
        throw new IllegalStateException("The browser refused " + method + ": " + message);
    }

    private static <T> T await(Future<T> future, String what) {
        try {
            return future.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new IllegalStateException(what + " got no answer from the browser", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(what + " was interrupted", e);
        }
    }

    @Override
    public void close() {
        socket.abort();
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                if (Json.parse(text.toString()) instanceof Map<?, ?> message) deliver(message);
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        private void deliver(Map<?, ?> message) {
            if (message.get("id") instanceof Integer id) {
                CompletableFuture<Map<?, ?>> answer = waiting.remove(id);
                if (answer != null) answer.complete(message);
            } else if (message.get("method") instanceof String name
                    && message.get("params") instanceof Map<?, ?> given) {
                events.accept(name, given);
            }
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            onError(from, new IllegalStateException("The browser closed the connection"));
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            waiting.values().forEach(answer -> answer.completeExceptionally(error));
        }
    }
}
