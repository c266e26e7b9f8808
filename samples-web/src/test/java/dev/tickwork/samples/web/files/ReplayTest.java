package dev.tickwork.samples.web.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Replay;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.samples.web.TestSite;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final Path COMMITTED = Path.of("../samples/src/test/replays");

    @AutoClose
    private final Player player = new Player();

    private final Tab tab = player.tab;

    @TempDir
    Path folder;

    @Test
    void breakoutsCommittedReplayVerifies() throws IOException {
        verifyCommitted("breakout", Breakout.game());
    }

    @Test
    @Tag("slow")
    void theOtherSamplesCommittedReplaysVerify() throws IOException {
        verifyCommitted("platformer", WindUp.game());
        verifyCommitted("maze", Maze.game());
        verifyCommitted("adventure", Adventure.game());
    }

    private void verifyCommitted(String name, Tickwork game) throws IOException {
        Path file = COMMITTED.resolve(name + ".replay");
        tab.go(TestSite.page(name, "headless&replay=" + Player.publish(name + ".replay", Files.readAllBytes(file))));
        String desktop = TestSite.onDesktop(game, "--headless", "--replay=" + file);
        assertThat(tab.awaitLastLine()).isEqualTo(desktop).contains(" scene=Won", " played=");
    }

    @Test
    void aClipWithARewindAndALoadVerifiesOnTheDesktop() throws InterruptedException {
        player.open("").tab.press("F8");
        player.count().pressToStore("F5").count();
        tab.key("KeyR", true).await("probe.presses < 2").key("KeyR", false);
        player.count().count().loads(1).count().count().pressToStore("F8");
        String name = player.storedNames().get(1);
        assertThat(name).matches("replays/clip-\\d{8}-\\d{6}\\.replay");

        Path clip = player.showFiles().download(name, folder);
        Simulation end = Replay.assertPlays(KeeperProbe.game(), clip);
        assertThat(end.scene(KeeperProbe.class).presses).isEqualTo(3);
    }

    @Test
    @Tag("slow")
    void aCrashLeavesAReplayThatPlaysHereAndThrowsOnTheDesktop() throws InterruptedException {
        player.open("").count().pressToStore("KeyX");
        String name = player.storedNames().get(0);
        assertThat(tab.awaitFailure()).contains("X after 1", "A replay of this crash", name);

        Path crash = player.showFiles().download(name, folder);
        assertThatThrownBy(() -> Replay.assertPlays(KeeperProbe.game(), crash)).hasMessage("X after 1");

        tab.evaluate("globalThis.probe = null");
        player.click("#files tr", name, "Open");
        awaitReload();
        tab.click(20, 390);
        tab.await("globalThis.probe?.playback && probe.presses === 1");
        assertThat(tab.evaluate("tickwork.failure")).isNull();
        assertThat(tab.reload().awaitFirstFrame().await("globalThis.probe").evaluate("probe.playback"))
                .isEqualTo(false);
    }

    /** A script that runs just as the page goes is lost with it. */
    private void awaitReload() {
        try {
            tab.await("globalThis.probe");
        } catch (IllegalStateException lostWithThePage) {
            tab.await("globalThis.probe");
        }
    }

    @Test
    void aDroppedReplayPlaysWithItsTimelineAndADroppedSaveLoads() {
        player.open("").drop(Desktop.write("--record", folder.resolve("run.replay"), 4));
        tab.await("probe.playback").press("End").await("probe.tick === " + Desktop.TICKS);
        assertThat(player.probe("presses")).isEqualTo(4);
        tab.press("Comma").await("probe.playback && probe.tick === " + (Desktop.TICKS - 1));
        tab.press("KeyT").await("!probe.playback");
        assertThat(player.count().probe("presses")).isEqualTo(5);

        player.drop(Desktop.write("--save", folder.resolve("run.save"), 7));
        tab.await("probe.presses === 7");
        assertThat(player.storedNames()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aLinkedReplayPlaysFromTheTickThatTheLinkSeeks() throws IOException {
        Path replay = Desktop.write("--record", folder.resolve("run.replay"), 4);
        String address = Player.publish("linked.replay", Files.readAllBytes(replay));
        player.open("seek=1190&replay=" + address).tab.await("probe.tick === " + Desktop.TICKS);
        assertThat(tab.evaluate("probe.playback && probe.presses")).hasToString("4");

        tab.go(TestSite.page("keeperprobe", "headless&replay=" + address));
        assertThat(tab.awaitLastLine()).isEqualTo(Desktop.play(replay));
    }

    @Test
    @Tag("slow")
    void aBadDropIsExplainedAsTextAndTheGameGoesOn() throws IOException {
        byte[] good = Files.readAllBytes(Desktop.write("--record", folder.resolve("run.replay"), 1));
        byte[] altered = good.clone();
        altered[good.length / 2] ^= 1;
        player.open("").count();

        assertThat(refusalOf("&lt;altered.replay", altered)).startsWith("&lt;altered.replay: is damaged at byte ");
        assertThat(refusalOf("short.replay", Arrays.copyOf(good, 20))).startsWith("short.replay: the file ends early");
        assertThat(refusalOf("empty.save", new byte[0])).isEqualTo("empty.save: is empty");
        assertThat(refusalOf("cat.png", new byte[99])).isEqualTo("cat.png: is not a Tickwork replay or save");
        assertThat(refusalOf("huge.replay", new byte[(32 << 20) + 1])).contains("larger than the limit of 32 MB");
        Path foreign = folder.resolve("foreign");
        Tickwork other = KeeperProbe.variant("<img src=x>\u0007", 0);
        TestSite.onDesktop(other, "--headless", "--ticks=1", "--record=" + foreign);
        assertThat(refusalOf("other.replay", Files.readAllBytes(foreign)))
                .isEqualTo("other.replay: is a replay of <img src=x>?, not of Keeper");
        assertThat(player.count().probe("presses")).isEqualTo(2);
    }

    private String refusalOf(String name, byte[] content) throws IOException {
        String notice = player.drop(Files.write(folder.resolve(name), content)).notice();
        player.answer("Close");
        return notice;
    }

    @Test
    @Tag("slow")
    void aReplayThatDiffersNamesItsTick() throws IOException {
        Path replay = folder.resolve("changed.replay");
        TestSite.onDesktop(KeeperProbe.variant("Keeper", 1), "--headless", "--ticks=100", "--record=" + replay);
        String expected = "changed.replay: the game differs from the recording at tick 0.";

        assertThat(player.open("").drop(replay).notice()).startsWith(expected).contains("presses");
        assertThat(failureOf(Player.publish("changed.replay", Files.readAllBytes(replay))))
                .contains(expected);
        assertThat((String) tab.await("tickwork.lastLine").evaluate("tickwork.lastLine"))
                .contains(" desync=0 field=");
    }

    @Test
    @Tag("slow")
    void aLinkOpensOnlyASoundReplayOnTheSameSite() throws IOException {
        Path replay = Desktop.write("--record", folder.resolve("run.replay"), 1);
        try (SiteServer otherSite = SiteServer.start(folder, 0)) {
            String elsewhere = otherSite.address() + "run.replay";
            for (String address : new String[] {elsewhere, elsewhere.substring("http:".length()), "data:,<b>x"}) {
                assertThat(failureOf(address))
                        .isEqualTo(address + ": cannot be read (a link can name only a file on this site)");
            }
            assertThat(tab.requests()).noneMatch(request -> request.startsWith(elsewhere));
        }
        assertThat(failureOf("none.replay"))
                .startsWith("none.replay: cannot be read")
                .contains("404");
        byte[] altered = Files.readAllBytes(replay);
        altered[30] ^= 1;
        assertThat(failureOf(Player.publish("altered.replay", altered))).contains("altered.replay: is damaged at byte");
        byte[] save = Files.readAllBytes(Desktop.write("--save", folder.resolve("run.save"), 1));
        assertThat(failureOf(Player.publish("run.save", save))).contains("run.save: is not a replay");
    }

    private String failureOf(String address) {
        tab.go(TestSite.page("keeperprobe", "headless&replay=" + URLEncoder.encode(address, StandardCharsets.UTF_8)));
        return tab.awaitFailure();
    }
}
