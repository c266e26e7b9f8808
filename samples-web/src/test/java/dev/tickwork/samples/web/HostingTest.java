package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HostingTest {
    private static final String FOLDER = "/games/my game/";
    private static final String HOST_PAGE = "<!DOCTYPE html><link rel=icon href='data:,'>"
            + "<iframe src='games/my%20game/tinyprobe/index.html?headless&ticks=40&v=1700000000'></iframe>";

    /** Serves the site in a subfolder, knowing no file's type but a page's. */
    private static HttpServer plainServer(Path site) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                byte[] body = path.startsWith(FOLDER)
                        ? Files.readAllBytes(site.resolve(path.substring(FOLDER.length())))
                        : HOST_PAGE.getBytes(StandardCharsets.UTF_8);
                boolean isPage = path.endsWith(".html");
                exchange.getResponseHeaders().set("Content-Type", isPage ? "text/html" : "application/octet-stream");
                exchange.sendResponseHeaders(200, body.length);
                exchange.getResponseBody().write(body);
            }
        });
        server.start();
        return server;
    }

    @Test
    void playsInAFrameFromAPlainServersSubfolderAndFetchesNothingElse() throws IOException {
        HttpServer server = plainServer(TestSite.folder());
        String origin = "http://127.0.0.1:" + server.getAddress().getPort();
        try (Tab tab = TestSite.newTab()) {
            tab.go(URI.create(origin + "/host.html")).await("frames[0].eval('tickwork.lastLine || tickwork.failure')");

            assertThat(tab.console()).contains(TestSite.onDesktop(TinyProbe.game(), "--headless", "--ticks=40"));
            assertThat(tab.requests())
                    .filteredOn(address -> !address.matches("(data|blob):.*|.*/host.html"))
                    .anyMatch(address -> address.contains("/game.wasm?v="))
                    .allMatch(address -> address.startsWith(origin + "/games/my%20game/"));
        } finally {
            server.stop(0);
        }
    }
}
