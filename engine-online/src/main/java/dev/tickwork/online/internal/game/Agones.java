package dev.tickwork.online.internal.game;

import dev.tickwork.core.Option;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a game's server through Agones's life cycle, by the REST API of the sidecar beside it: ready once it listens,
 * healthy while its frames go on, allocated once a player is in, and shut down when its run ends.
 */
final class Agones implements RunListener, FrameListener, AutoCloseable {
    static final String PORT_VARIABLE = "AGONES_SDK_HTTP_PORT";

    private static final Logger LOG = LoggerFactory.getLogger(Agones.class);
    private static final long BEAT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final int PATIENCE_MILLIS = 2000;

    private final URI sidecar;
    private final Wiring wiring;
    private final Thread thread = new Thread(this::report, "tickwork-agones");
    private @Nullable MatchStatus match;
    private volatile String key = "";
    private volatile boolean hasRunFrame;
    private volatile boolean hasPlayers;
    private volatile boolean isClosed;
    private boolean hasWarned;

    Agones(String port, Wiring wiring) {
        this.wiring = wiring;
        sidecar = URI.create("http://localhost:"
                + Option.number(PORT_VARIABLE, "PORT", "", 1, 65_535).parse(port.strip()));
        thread.setDaemon(true);
    }

    @Override
    public void started(Simulation simulation) {
        match = wiring.get(MatchStatus.class);
        String address = match.address();
        key = address.contains("/") ? address.substring(address.indexOf('/') + 1) : "";
        thread.start();
    }

    @Override
    public void frame(float realSeconds) {
        hasRunFrame = true;
        if (!hasPlayers && match != null && !match.players().isEmpty()) {
            hasPlayers = true;
            LockSupport.unpark(thread);
        }
    }

    /** The sidecar may start after the game does, so each step is repeated until it is accepted. */
    private void report() {
        boolean isKeyKnown = key.isEmpty();
        boolean isReady = false;
        boolean isAllocated = false;
        while (!isClosed) {
            // A matchmaker adds the key to the host and port that Agones gives it, to make the players' address.
            isKeyKnown = isKeyKnown
                    || call("PUT", "/metadata/annotation", "{\"key\":\"tickwork-key\",\"value\":\"" + key + "\"}");
            isReady = isReady || (isKeyKnown && call("POST", "/ready", "{}"));
            isAllocated = isAllocated || (isReady && hasPlayers && call("POST", "/allocate", "{}"));
            if (hasRunFrame) {
                hasRunFrame = false;
                call("POST", "/health", "{}");
            }
            if (!isClosed) {
                LockSupport.parkNanos(BEAT_NANOS);
            }
        }
        call("POST", "/shutdown", "{}");
    }

    private boolean call(String method, String path, String json) {
        try {
            HttpURLConnection request =
                    (HttpURLConnection) sidecar.resolve(path).toURL().openConnection(Proxy.NO_PROXY);
            request.setRequestMethod(method);
            request.setRequestProperty("Content-Type", "application/json");
            request.setConnectTimeout(PATIENCE_MILLIS);
            request.setReadTimeout(PATIENCE_MILLIS);
            request.setDoOutput(true);
            try (OutputStream out = request.getOutputStream()) {
                out.write(json.getBytes(StandardCharsets.UTF_8));
            }
            request.getInputStream().close();
            return true;
        } catch (IOException e) {
            if (!hasWarned) {
                LOG.warn("Agones's sidecar did not take {} ({}). Trying on.", path, e.getMessage());
            }
            hasWarned = true;
            return false;
        }
    }

    @Override
    public void close() {
        isClosed = true;
        LockSupport.unpark(thread);
        try {
            thread.join(2L * PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
