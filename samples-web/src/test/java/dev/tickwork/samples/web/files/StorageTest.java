package dev.tickwork.samples.web.files;

import static dev.tickwork.samples.web.files.Player.QUICK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.samples.web.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    @AutoClose
    private final Player player = new Player();

    @TempDir
    Path folder;

    @Test
    void aSaveSurvivesAReloadAndLoadsOnTheDesktop() throws InterruptedException {
        player.open("").count().count().pressToStore("F5").open("");
        assertThat(player.tab.evaluate("probe.slots")).isEqualTo("quick");

        Path save = player.loads(2).showFiles().download(QUICK, folder);
        try (Engine engine = KeeperProbe.game().start("--headless", "--load=" + save)) {
            assertThat(engine.simulation().scene(KeeperProbe.class).presses).isEqualTo(2);
        }
    }

    @Test
    @Tag("slow")
    void anotherGameOnTheSiteSeesNoneOfTheFiles() {
        player.open("").pressToStore("F5");
        player.tab.go(TestSite.page("tinyprobe", "headless&ticks=1")).awaitLastLine();
        assertThat(player.storedNames()).isEmpty();
    }

    @Test
    @Tag("slow")
    void aLinkChangesNoStoredFileUntilThePlayerAllowsIt() {
        player.open("").count().pressToStore("F5").open("autosave=quick");
        assertThat(player.notice()).contains("link", QUICK, "left as it is");
        player.tab.await("probe.tick > 20");
        player.loads(1).open("autosave=quick");
        player.answer("Allow changes from now on").tab.await("probe.slots === ''");
    }

    @Test
    @Tag("slow")
    void anUploadReplacesAFileOnlyIfThePlayerSaysSo() {
        Path save = Desktop.write("--save", folder.resolve("slot-quick.save"), 3);
        player.open("").count().pressToStore("F5").count().upload(save);
        assertThat(player.notice()).isEqualTo("There is already a " + QUICK + ".");
        player.answer("Keep both").tab.await("probe.slots === 'quick,quick-2'");
        player.loads(1).upload(save).answer("Replace it").loads(3);

        player.showFiles().click("#files tr", "quick-2", "Delete").answer("Delete it");
        player.tab.evaluate("tickwork.storage.settled()");
        assertThat(player.open("").loads(3).storedNames()).containsExactly(QUICK);
    }

    @Test
    @Tag("slow")
    void aDamagedUploadIsRefusedAndADamagedSlotIsKept() throws IOException {
        Path save = Desktop.write("--save", folder.resolve("slot-quick.save"), 3);
        byte[] bytes = Files.readAllBytes(save);
        bytes[bytes.length / 2] ^= 1;
        player.open("").count().upload(Files.write(save, bytes));
        assertThat(player.notice()).startsWith("slot-quick.save: is damaged at byte ");
        assertThat(player.storedNames()).isEmpty();

        player.pressToStore("F5").tab.evaluate("tickwork.storage.files.get('" + QUICK + "').bytes[40] ^= 1");
        player.count().tab.press("F9");
        player.count();
        assertThat(player.probe("presses")).isEqualTo(3);
        assertThat(player.tab.console()).anyMatch(line -> line.startsWith(QUICK + ": is damaged at byte "));
        assertThat(player.storedNames()).containsExactly(QUICK);
    }

    @Test
    @Tag("slow")
    void aFullStorageKeepsTheEarlierSave() {
        setQuota(200_000);
        player.open("").count().pressToStore("F5");
        setQuota(1);
        // Chromium looks at the quota again only when a write exceeds the room that it last found.
        player.tab.evaluate("""
                tickwork.storage.write('large', Int8Array.from({ length: 400000 }, () => Math.random() * 256));
                tickwork.storage.settled()""");
        player.answer("Close").count().pressToStore("F5");
        assertThat(player.notice()).startsWith(QUICK + " was not stored: this browser's storage is full.");
        player.count().loads(2).open("").loads(1);
    }

    private void setQuota(int bytes) {
        String origin = "http://" + TestSite.page("keeperprobe", "").getAuthority();
        player.tab.send("Storage.overrideQuotaForOrigin", Map.of("origin", origin, "quotaSize", bytes));
    }

    @Test
    @Tag("slow")
    void aBlockedStorageLeavesTheGamePlayable() {
        player.open("").count().pressToStore("F5");
        player.tab.beforeEachPage("""
                if (location.search === '?blocked') {
                  IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); };
                }""");
        assertThat(player.open("blocked").notice()).contains("only until this page closes", "blocked", "denied");
        player.answer("Close").count().count().pressToStore("F5");
        assertThat(player.notice()).startsWith(QUICK + " was not stored");
        player.count().loads(2).open("").loads(1);
    }

    @Test
    @Tag("slow")
    void twoPagesSeeEachOthersFilesAndLoseNeitherWhenBothWriteAtOnce() {
        player.open("")
                .tab
                .evaluate("document.body.append(Object.assign(document.createElement('iframe'), {src: location}))");
        player.tab.await("frames[0].probe").evaluate("globalThis.other = frames[0].eval('tickwork.storage'); 0");
        player.pressToStore("F5").tab.await("frames[0].probe.slots === 'quick'");

        player.tab.evaluate("""
                tickwork.storage.write('both.txt', Int8Array.of(1));
                other.write('both.txt', Int8Array.of(2));
                Promise.all([tickwork.storage.settled(), other.settled()])""");
        assertThat(player.open("").storedNames()).containsExactlyInAnyOrder(QUICK, "both.txt", "both-2.txt");
        assertThat(player.tab.evaluate(
                        "['both.txt', 'both-2.txt'].map(n => tickwork.storage.files.get(n).bytes[0]).sort().join()"))
                .isEqualTo("1,2");
    }
}
