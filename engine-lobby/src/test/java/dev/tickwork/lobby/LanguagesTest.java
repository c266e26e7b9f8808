package dev.tickwork.lobby;

import static dev.tickwork.lobby.Players.match;
import static dev.tickwork.lobby.Players.party;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.lobby.party.Party;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.online.Hub;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.ui.ScreenTester;
import dev.tickwork.ui.Translations;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two machines in different languages play and chat. */
class LanguagesTest {
    private static final List<String> CHAT = List.of("Ann: chat.title {count}", "Zoé: ça va ?");

    @TempDir
    Path folder;

    private static Tickwork game() {
        return Party.game().with(Translations.sheet("party/texts.csv"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theyEndOnOneHashAndTheReplayShowsTheChat(boolean atHub) {
        String replay = folder.resolve("chat.replay").toString();
        String hash;
        try (Hub hub = Hub.start(0, Options.NONE);
                Players players = new Players()) {
            ScreenTester ann = players.start(game());
            ScreenTester zoe = players.start(game(), "--language", "fr");
            MatchOptions opening = atHub ? MatchOptions.hub(hub.address()) : MatchOptions.host(0);
            ann.engine().view().startRun(opening.players(2).name("Ann").build());
            players.await(ann, "(you)");
            MatchOptions joining = atHub
                    ? opening.room(match(ann).roomCode())
                    : MatchOptions.join(match(ann).address());
            zoe.engine()
                    .view()
                    .startRun(joining.name("Zoé")
                            .with(ReplayOptions.RECORD, Path.of(replay))
                            .build());
            players.awaitPlay(ann, zoe);
            zoe.press(Key.ENTER);
            players.await(ann, "Chat")
                    .click("Say something")
                    .type("chat.title {count}")
                    .press(Key.ENTER);
            players.await(zoe, "Discussion", CHAT.get(0))
                    .click("Dites quelque chose")
                    .type("ça va ?")
                    .press(Key.ENTER);
            players.runUntil(
                    () -> party(ann).chat.equals(CHAT) && party(zoe).chat.equals(CHAT));

            ann.press(Key.Q);
            List<String> lastLines = players.runToEnd();
            hash = lastLines.get(0).replaceFirst(" rollbacks=.*", "");
            assertThat(lastLines).allMatch(line -> line.startsWith(hash + " ") && !line.contains("corrections="));
        }
        try (ScreenTester viewer =
                ScreenTester.start(game(), "--replay", replay).frames(100_000)) {
            assertThat(viewer.texts()).contains("Chat").containsAll(CHAT);
            assertThat(viewer.engine().finish()).startsWith(hash);
        }
    }
}
