package dev.tickwork.web.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteServerTest {
    private Path site;
    private SiteServer server;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("outside.txt"), "private");
        site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(Files.createDirectory(site.resolve("my game")).resolve("index.html"), "the page");
        Files.writeString(site.resolve("game.wasm"), "the code");
        server = SiteServer.start(site, 0);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private String get(String path, String host) throws IOException {
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void servesFilesWithTheirTypes() throws IOException {
        assertThat(get("/game.wasm", "localhost")).contains("application/wasm").endsWith("the code");
        assertThat(get("/my%20game/?seed=1", "127.0.0.1:1"))
                .contains("text/html")
                .endsWith("the page");
        assertThat(get("/absent", "localhost")).startsWith("HTTP/1.1 404");
    }

    @Test
    void servesNothingOutsideItsFolderOrUnderAnotherName() throws IOException {
        assertThat(get("/../outside.txt", "localhost")).startsWith("HTTP/1.1 404");
        assertThat(get("/%2e%2e/outside.txt", "localhost")).startsWith("HTTP/1.1 404");
        assertThat(get("/game.wasm", "elsewhere.invalid")).startsWith("HTTP/1.1 404");
    }

    @Test
    void aTakenPortIsNamed() {
        int port = server.address().getPort();

        assertThatThrownBy(() -> SiteServer.start(site, port))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining("port " + port);
    }
}
