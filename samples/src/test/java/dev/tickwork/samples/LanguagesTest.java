package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.input.Key;
import dev.tickwork.net.Match;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.Table;
import dev.tickwork.ui.TranslationCheck;
import dev.tickwork.ui.Translations;
import dev.tickwork.ui.dialogue.Dialogue;
import dev.tickwork.ui.dialogue.DialogueBox;
import dev.tickwork.ui.dialogue.Flags;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What one machine shows in its own language never reaches what machines and replays compare. */
class LanguagesTest {
    private enum Act {
        OK,
        UP,
        DOWN
    }

    private record Price(String id, int coins) {}

    /** Shows a shared menu, and pages through a dialogue. */
    private static final class Shop implements Game {
        final MenuBox menu = new MenuBox(640, 360);
        final Flags flags = new Flags();
        final DialogueBox talk = new DialogueBox(flags, Act.OK, Act.UP, Act.DOWN).speed(600);

        Shop(Dialogue dialogue) {
            menu.button("Play");
            talk.start(dialogue);
        }

        @Override
        public void step(Tick tick) {
            talk.step(tick, tick.seat(0));
        }

        @Override
        public void autopilot(Pilot pilot) {
            talk.autopilot(pilot, 0);
        }

        @Override
        public void draw(Canvas canvas) {
            menu.draw(canvas);
            talk.draw(canvas);
        }
    }

    private final Path folder;

    LanguagesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    /** Each machine has texts of its own. */
    private Tickwork shop(String play, String prices) throws IOException {
        Dialogue dialogue = Dialogue.of(write(
                "talk.csv",
                "id,speaker,line,responses,next,set,line:fr\n1,," + "Hello there. ".repeat(20) + ",,2,,"
                        + "Bonjour tout le monde. ".repeat(30) + "\n2,,,,,done\n"));
        Table<Price> table = Table.of(write("prices.csv", prices), Price.class);
        return Tickwork.game("Shop", () -> new Shop(dialogue))
                .seats(2)
                .bind(Act.OK, Key.SPACE)
                .uses(table)
                .with(Translations.sheet(write(play + ".csv", "key,en,fr\nPlay,Play," + play + "\n"))
                        .font("fr", Font.BUILT_IN));
    }

    /** Returns the words that the menu draws. */
    private static String menuOf(Engine engine) {
        StringBuilder drawn = new StringBuilder();
        engine.simulation().scene(Shop.class).menu.draw(noting(Canvas.class, engine, drawn));
        return drawn.toString();
    }

    private static <T> T noting(Class<T> type, Engine engine, StringBuilder drawn) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> {
            if (method.getName().equals("view")) return engine.view();
            if (method.getName().equals("append")) drawn.append(args[0]);
            if (method.getReturnType() == float.class) return 8f;
            return method.getReturnType().isInstance(proxy) ? proxy : noting(method.getReturnType(), engine, drawn);
        }));
    }

    private static String playOut(Engine engine) {
        try (engine) {
            while (engine.frame()) engine.awaitNextFrame();
            assertThat(engine.simulation().scene(Shop.class).flags.isSet("done"))
                    .isTrue();
            return menuOf(engine) + " " + engine.finish().replaceAll(" (rollbacks|played)=.*", "");
        }
    }

    /** {@code --watch} takes the game from the nearest method of this name. */
    private static Engine main(Tickwork game, String... args) {
        return game.start(args);
    }

    @Test
    void aWatchedGameShowsASavedTranslationAndOutlivesAFaultyOne() throws IOException {
        try (Engine engine = main(shop("Jouer", "id,coins\nbun,3\n"), "--watch", "--headless", "--language", "fr")) {
            engine.frame();
            assertThat(menuOf(engine)).contains("Jouer");
            write("Jouer.csv", "key,en,fr\nPlay,Play,{Commencer\n");
            engine.frame();
            assertThat(menuOf(engine)).contains("Jouer");
            write("Jouer.csv", "key,en,fr\nPlay,Play,Commencer\n");
            engine.frame();
            assertThat(menuOf(engine)).contains("Commencer");
        }
    }

    @Test
    @Timeout(120)
    void playersInDifferentLanguagesShareAMenuAndADialogueOnOneHash() throws IOException {
        Tickwork french = shop("Jouer", "id,coins\nbun,1\n");
        Engine host = shop("Lancer", "id,coins\nbun,1\n")
                .start(
                        "--headless",
                        "--autopilot",
                        "--language",
                        "en",
                        "--host",
                        "0",
                        "--players",
                        "2",
                        "--ticks",
                        "120");
        String address = "localhost:" + Match.of(host).port();
        CompletableFuture<String> guest = CompletableFuture.supplyAsync(
                () -> playOut(french.start("--headless", "--autopilot", "--language", "fr", "--join", address)),
                task -> new Thread(task).start());
        String hosts = playOut(host);
        assertThat(hosts).startsWith("Play ticks=120 hash=");
        assertThat(guest.join()).isEqualTo(hosts.replace("Play", "Jouer"));
    }

    @Test
    void aReplayOutlivesACorrectedTranslationAndAResavedTable() throws IOException {
        String replay = folder.resolve("shop.replay").toString();
        String recorded = playOut(shop("Joue", "id,coins\nbun,1\n")
                .start("--headless", "--autopilot", "--language", "fr", "--ticks", "120", "--record", replay));
        assertThat(playOut(shop("Jouer", "Coins;ID;note\r\n1,0;bun;x\r\n")
                        .start("--headless", "--language", "fr", "--replay", replay)))
                .isEqualTo(recorded.replace("Joue", "Jouer"));
    }

    @Test
    void onlyWhatAStepCanReadHasAFingerprint() throws IOException {
        Map<String, Long> cheap =
                Fingerprints.ofAssets(shop("Joue", "id,coins\nbun,1\n").simulate(1));
        assertThat(cheap.keySet())
                .map(name -> Path.of(name).getFileName().toString())
                .containsExactly("prices.csv", "talk.csv");
        assertThat(Fingerprints.ofAssets(shop("Jouer", "id;coins\nbun;1\n").simulate(1)))
                .isEqualTo(cheap);
        assertThat(Fingerprints.ofAssets(shop("Joue", "id,coins\nbun,2\n").simulate(1)))
                .isNotEqualTo(cheap);
        assertThat(Fingerprints.ofReadFiles().keySet()).noneMatch(key -> key.contains("Joue"));
    }

    @Test
    void theAdventuresTranslationsAreWhole() {
        assertThat(TranslationCheck.of(Adventure.game()).problems()).isEmpty();
    }

    /** A message is recognised by its words, so rewording it in the code alone would leave it in English unnoticed. */
    @Test
    void theWordsOfEachTranslatableMessageStandInTheEnginesSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        try (Stream<Path> modules = Files.list(Path.of(".."))) {
            for (Path module : modules.filter(
                            path -> path.getFileName().toString().startsWith("engine-"))
                    .toList()) {
                if (!Files.isDirectory(module.resolve("src/main"))) continue;
                try (Stream<Path> files = Files.walk(module.resolve("src/main"))) {
                    files.filter(file -> file.toString().matches(".*\\.(java|js)"))
                            .forEach(sources::add);
                }
            }
        }
        StringBuilder all = new StringBuilder();
        for (Path source : sources) all.append(Files.readString(source).replaceAll("\"\\s*\\+ \"", ""));
        String code = all.toString();
        // The code puts these together from smaller pieces.
        List<String> assembled = List.of(
                "noLoadingInReplay",
                "noLoadingInMatch",
                "hostEnded",
                "serverEnded",
                "defaultSettings",
                "settingsNotSaved");
        List<String> lost = new ArrayList<>();
        Catalog.engineTexts().forEach((key, english) -> {
            if (!key.startsWith("tickwork.message.") || assembled.stream().anyMatch(key::endsWith)) return;
            if (!Stream.of(english.split("\\{\\w+}")).allMatch(code::contains)) lost.add(key + " = " + english);
        });
        assertThat(lost).isEmpty();
    }
}
