package dev.tickwork.web.build;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves a folder to this machine alone, for trying a site. Browsers will not run one straight from the disk. */
public final class SiteServer implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "wasm", "application/wasm");

    private final Path folder;
    private final HttpServer server;
    private final ExecutorService workers = Executors.newCachedThreadPool();

    private SiteServer(Path folder, int port) throws IOException {
        this.folder = folder.toRealPath();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext("/", this::answer);
        server.setExecutor(workers);
        server.start();
    }

    /** Starts serving on a port of the loopback address, or on any free one if {@code port} is 0. */
    public static SiteServer start(Path folder, int port) {
        try {
            return new SiteServer(folder, port);
        } catch (IOException e) {
            throw new TickworkException(folder + ": cannot be served on port " + port + " (" + e + ")", e);
        }
    }

    /** Returns the folder's address, which ends in a slash. */
    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file =
                    isForThisMachine(exchange) ? fileAt(exchange.getRequestURI().getPath()) : null;
            if (file == null || !exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(file == null ? 404 : 405, -1);
                return;
            }
            String name = file.getFileName().toString();
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().set("Cache-Control", "no-cache");
            // Otherwise each small answer waits some 40 ms for the browser to acknowledge its header.
            exchange.getResponseHeaders().set("Connection", "close");
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    /** Another site's page could otherwise read the folder, by pointing its own name at this machine. */
    private static boolean isForThisMachine(HttpExchange exchange) {
        String host = exchange.getRequestHeaders().getFirst("Host");
        return host != null && host.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    }

    private @Nullable Path fileAt(String path) throws IOException {
        try {
            Path file = folder.resolve(path.substring(1) + (path.endsWith("/") ? "index.html" : ""));
            return Files.isRegularFile(file) && file.toRealPath().startsWith(folder) ? file : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    @Override
    public void close() {
        server.stop(0);
        workers.shutdownNow();
    }
}
