package dev.tickwork.samples.web;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.WebGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code ./play web} runs: it builds a sample for browsers, then writes the site to a folder or serves it. */
public final class PlayWeb {
    // A browser keeps each port's saves apart, so the same one is tried first every time.
    private static final int USUAL_PORT = 8080;
    private static final String USAGE = "Usage: ./play web [GAME] [--out DIR | --port N] [--debug]\nGAME is one of "
            + WebSamples.ALL.stream().map(WebGame::name).collect(Collectors.joining(", "))
            + ", or all for a site with every one.";

    /** What the command line asks for. */
    record Request(
            String name,
            List<WebGame> games,
            @Nullable Path out,
            @Nullable Integer port,
            boolean debug) {
        static Request of(String... args) {
            ArrayDeque<String> words = new ArrayDeque<>(List.of(args));
            words.pollFirst(); // The word web, which a Windows script cannot drop.
            String name = words.isEmpty() || words.getFirst().startsWith("-") ? "breakout" : words.removeFirst();
            Path out = null;
            Integer port = null;
            boolean debug = false;
            while (!words.isEmpty()) {
                String[] option = words.removeFirst().split("=", 2);
                switch (option[0]) {
                    case "--out" -> out = folder(valueOf(option, words));
                    case "--port" -> port = port(valueOf(option, words));
                    case "--debug" -> debug = true;
                    default -> throw misuse("Unknown option " + option[0] + ". A game's own go in its page's address.");
                }
            }
            if (out != null && port != null) throw misuse("--port does not go with --out, which serves nothing.");
            List<WebGame> games = name.equals("all")
                    ? WebSamples.ALL
                    : List.of(WebSamples.named(name)
                            .orElseThrow(() -> misuse("There is no sample called " + name + ".")));
            return new Request(name, games, out, port, debug);
        }

        private static String valueOf(String[] option, ArrayDeque<String> rest) {
            String value = option.length == 2 ? option[1] : rest.pollFirst();
            if (value == null || value.isBlank() || value.startsWith("--")) throw misuse(option[0] + " needs a value.");
            return value;
        }

        private static Path folder(String text) {
            try {
                return Path.of(text);
            } catch (InvalidPathException e) {
                throw misuse("--out " + text + ": expected a folder's name.");
            }
        }

        private static int port(String text) {
            if (text.matches("[0-9]{1,5}") && Integer.parseInt(text) <= 65_535) return Integer.parseInt(text);
            throw misuse("--port " + text + ": expected a whole number from 0 to 65535.");
        }

        private static TickworkException misuse(String problem) {
            return new TickworkException(problem + "\n" + USAGE);
        }
    }

    private PlayWeb() {}

    public static void main(String[] args) throws InterruptedException {
        if (List.of(args).contains("--help")) {
            System.out.println(USAGE);
            return;
        }
        try {
            Request request = Request.of(args);
            Path out = request.out();
            Path site = out != null ? out : Checkout.root().resolve("samples-web/target/sites/" + request.name());
            System.err.println("Compiling " + request.name() + " for browsers, which takes up to a minute...");
            SiteBuilder builder = new SiteBuilder(Checkout.samplesClassPath()).debug(request.debug());
            request.games().forEach(builder::add);
            builder.build(site);
            if (out == null) {
                serve(site, request.port());
            } else {
                System.err.println("The site is in " + site);
                System.out.println(
                        "games=" + request.games().size() + " code=" + Files.size(site.resolve("game.wasm")));
            }
        } catch (TickworkException | IOException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static void serve(Path site, @Nullable Integer port) throws InterruptedException {
        try (SiteServer server = port == null ? onTheUsualPortOrAny(site) : SiteServer.start(site, port)) {
            System.err.println("Open this address in a browser. Ctrl+C stops the server.");
            System.out.println("address=" + server.address());
            Thread.currentThread().join();
        }
    }

    private static SiteServer onTheUsualPortOrAny(Path site) {
        try {
            return SiteServer.start(site, USUAL_PORT);
        } catch (TickworkException taken) {
            return SiteServer.start(site, 0);
        }
    }
}
