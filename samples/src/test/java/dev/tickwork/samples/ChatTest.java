package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.input.Key;
import dev.tickwork.net.Match;
import dev.tickwork.ui.ScreenTester;
import dev.tickwork.ui.Translations;
import dev.tickwork.ui.Ui;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Screens, messages, names, profiles and languages together, over real sockets and in the replay. */
class ChatTest {
    private record Say(String text) {}

    private record Typed(int letters) {}

    private record Outcome(List<String> texts, String hash, int letters) {}

    /** It ends once both players have spoken. */
    private static final class Parlour implements Game {
        final String[] lines = {"", ""};

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < lines.length; i++) {
                Seat seat = tick.seat(i);
                if (!(seat.message() instanceof Say say)) continue;
                lines[i] += seat.name() + ": " + say.text();
                tick.storeProfile(
                        seat,
                        new Typed(
                                seat.profile(Typed.class).letters() + say.text().length()));
                if (!lines[1 - i].isEmpty()) tick.quit();
            }
        }

        @Override
        public void draw(Canvas canvas) {
            Ui ui = Ui.of(canvas);
            ui.hud();
            for (String line : lines) ui.text(line);
            String said = ui.hotkey(Key.T).prompt("Chat", 40);
            if (said != null) ui.send(new Say(said));
            ui.end();
        }
    }

    private static ScreenTester start(Path sheet, String options, String... more) {
        List<String> all = new ArrayList<>(List.of(options.split(" ")));
        all.addAll(List.of(more));
        Tickwork game = Tickwork.game("Parlour", Parlour::new)
                .seats(2)
                .messages(Say.class)
                .profile(new Typed(100))
                .with(Translations.sheet(sheet.toString()));
        return ScreenTester.start(game, all.toArray(String[]::new));
    }

    /** Says a line once the game runs, and plays on to its end. */
    private static Outcome say(ScreenTester player, String line) {
        try (player) {
            Engine engine = player.engine();
            while (player.frames(1).texts().isEmpty() || engine.view().tick() == 0) engine.awaitNextFrame();
            player.press(Key.T).type(line).press(Key.ENTER);
            while (engine.frame()) engine.awaitNextFrame();
            engine.view().find(Screen.class).renderUnseen();
            String hash = engine.finish().replaceAll(".*hash=(\\w+).*", "$1");
            return new Outcome(
                    player.texts(), hash, engine.view().profile(Typed.class).letters());
        }
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void machinesInDifferentLanguagesChatOnOneHashAndTheReplayShowsIt(@TempDir Path folder) throws IOException {
        Path sheet = Files.writeString(folder.resolve("texts.csv"), "key,en,fr\nChat,Say something,Parlez\n");
        String replay = folder.resolve("chat.replay").toString();
        ScreenTester host = start(sheet, "--language en --name Ann --host 0 --players 2 --record", replay);
        String address = "localhost:" + Match.of(host.engine()).port();
        CompletableFuture<Outcome> guest = CompletableFuture.supplyAsync(
                () -> say(start(sheet, "--language fr --name Zoë --lag 60 --join", address), "Ça va?"),
                task -> new Thread(task).start());

        Outcome english = say(host, "Chat");
        assertThat(english.texts()).containsExactly("Ann: Chat", "Zoë: Ça va?", "Say something");
        assertThat(english.letters()).isEqualTo(104);
        List<String> french = List.of("Ann: Chat", "Zoë: Ça va?", "Parlez");
        assertThat(guest.join()).isEqualTo(new Outcome(french, english.hash(), 106));
        assertThat(say(start(sheet, "--language fr --replay", replay), "unheard"))
                .isEqualTo(new Outcome(french, english.hash(), 100));
    }
}
