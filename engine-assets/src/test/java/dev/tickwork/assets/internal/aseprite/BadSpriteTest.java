package dev.tickwork.assets.internal.aseprite;

import static dev.tickwork.assets.internal.aseprite.Fixture.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.assets.internal.aseprite.Fixture.Bytes;
import dev.tickwork.core.TickworkException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BadSpriteTest {
    /** Returns a small sprite with every kind of chunk that is read. */
    static byte[] everything(int depth) {
        Fixture file = new Fixture(4, 2)
                .depth(depth)
                .flags(3)
                .chunk(0x0004, new Bytes().u16(1).u8(0, 1, 9, 9, 9));
        file.palette(0, 0, RED, GREEN)
                .tileset(2, 1, 1, 2)
                .layer(BACKGROUND, IMAGE, 0)
                .layer(VISIBLE, GROUP, 0, 1, 200);
        file.layer(VISIBLE, TILEMAP, 1).layer(VISIBLE, IMAGE, 1, 13, 99).tag("go", 0, 1, 2, 3);
        file.slice("box", 3, new int[] {0, 1, 1, 2, 1, 0, 0, 1, 1, 0, 0})
                .cel(0, RED, WHITE)
                .tiles(2, 0, 1, 1 | FLIP_DIAGONAL);
        file.chunk(0x2005, celStart(3, 1, 0, 255, 0, -1).u16(1, 1).u32(BLUE));
        return file.frames(50).link(0, 0).link(2, 0).bytes();
    }

    private static void refused(Fixture file, String cause) {
        assertThatThrownBy(file::read)
                .isInstanceOf(TickworkException.class)
                .hasMessageMatching("hero.aseprite: (frame \\d+, )?offset \\d+: .*")
                .hasMessageContaining(cause);
    }

    @Test
    void otherKindsOfFileAreNamedAsSuch() {
        assertThatThrownBy(() -> read("")).hasMessage("a.ase: offset 0: the file is empty");
        assertThatThrownBy(() -> read("version https://git-lfs")).hasMessageContaining("not an Aseprite file");
        assertThatThrownBy(() -> read("ASEF....")).hasMessageContaining("Adobe colour swatch");
    }

    private static void read(String text) {
        SpriteReader.read("a.ase", text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void fileCutShortAnywhereIsRefused() {
        byte[] whole = everything(32);
        for (int length = 1; length < whole.length; length++) {
            byte[] start = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> SpriteReader.read("a.ase", start))
                    .isInstanceOf(TickworkException.class)
                    .hasMessageContaining("the file is cut short");
        }
    }

    @Test
    void linksInACycleOrToNothingAreRefused() {
        refused(new Fixture(1, 1).layer().link(0, 0), "frame 1, offset 195: the cel on layer \"Ink\" links to frame 1");
        refused(new Fixture(1, 1).layer().link(0, 1).frames(100).link(0, 0), "never in a cycle");
        refused(new Fixture(1, 1).layer().frames(100).link(0, 0), "has no cel");
    }

    @Test
    void brokenStructureIsRefused() {
        refused(new Fixture(1, 1).depth(24), "not 24");
        refused(new Fixture(1, 1).layer().cel(1, RED), "on layer 2 of 1");
        refused(new Fixture(1, 1).layer(VISIBLE, GROUP, 0).cel(0, RED), "which is a group");
        refused(new Fixture(1, 1).layer(VISIBLE, IMAGE, 1), "no group to hold it");
        refused(new Fixture(1, 1).layer(VISIBLE, TILEMAP, 0), "uses tileset 0");
        refused(new Fixture(1, 1).layer().tiles(0, 0, 1), "a cel of tiles cannot be on");
        refused(new Fixture(1, 1).tag("go", 1, 0, 0, 0), "after its end");
    }

    @Test
    void absurdSizesAreRefusedBeforeAnyPixelIsDecoded() {
        refused(new Fixture(0, 1), "canvas of 0x1");
        refused(new Fixture(65535, 65535), "canvas of 65535x65535");
        refused(new Fixture(1, 1).frames(new int[Limits.FRAMES]), "16385 frames");
        refused(cel(65535, 65535, new byte[100]), "cel of 65535x65535 is over the limit");
        refused(cel(4096, 4096, new byte[100]), "100 bytes cannot hold");
        refused(
                new Fixture(1, 1)
                        .chunk(
                                0x2023,
                                new Bytes()
                                        .u32(0, 2, -1)
                                        .u16(-1, -1, 1)
                                        .zeros(14)
                                        .text("Big")),
                "in all tilesets");
        refused(new Fixture(1, 1).chunk(0x2019, new Bytes().u32(-1, 0, -1).zeros(8)), "cut short");
        refused(new Fixture(1, 1).chunk(0x2022, new Bytes().u32(-1, 0, 0).text("box")), "more slice keys");
        refused(new Fixture(1, 1).tag("go", 0, 2, 0, 65535).frames(1, 1), "plays 196605 frames");
        assertThatThrownBy(() -> Grid.of(
                        "a.ase",
                        new Fixture(4096, 4096)
                                .frames(1, 1, 1, 1)
                                .read()
                                .outline()
                                .frames()))
                .hasMessageStartingWith("a.ase: 5 frames of 4096x4096 make a picture");
    }

    @Test
    void deepGroupsAreRefused() {
        Fixture small = new Fixture(1, 1);
        Fixture large = new Fixture(4096, 4096).flags(3);
        for (int level = 0; level < 100; level++) {
            small.layer(VISIBLE, GROUP, level);
            large.layer(VISIBLE, GROUP, level);
        }
        refused(small, "nested deeper than the limit of 64");
        refused(large, "the groups around it need more than the limit");
    }

    @Test
    void linksCannotMultiplyOneLargeCelIntoMinutesOfWork() {
        Fixture file = cel(4096, 4096, new byte[70_000]);
        for (int frame = 0; frame < 100; frame++) file.frames(100).link(0, 0);
        refused(file, "add up to more than the limit");
    }

    @Test
    void celMustInflateToExactlyItsSize() {
        assertThatThrownBy(
                        () -> cel(1, 1, new Bytes().zeros(1 << 22).deflated()).flatten(0))
                .hasMessageEndingWith("inflates to more than the 4 bytes that its size allows");
        assertThatThrownBy(() -> cel(2, 1, new Bytes().zeros(4).deflated()).flatten(0))
                .hasMessageEndingWith("it inflates to 4 of 8 bytes");
        byte[] wrongSum = new Bytes().u32(RED).deflated();
        wrongSum[wrongSum.length - 1]++;
        assertThatThrownBy(() -> cel(1, 1, wrongSum).flatten(0)).hasMessageContaining("is damaged");
    }

    private static Fixture cel(int width, int height, byte[] data) {
        return new Fixture(1, 1)
                .layer()
                .chunk(0x2005, celStart(0, 0, 0, 255, 2, 0).u16(width, height).raw(data));
    }

    @Test
    void mutatedFilesAreDrawnOrRefusedAndNeverCrash() {
        Random random = new Random(4);
        byte[] edges = {0, 1, 2, 3, 127, -128, -1};
        for (int depth : new int[] {8, 16, 32}) {
            byte[] whole = everything(depth);
            assertThat(SpriteFuzzer.accepts(whole)).isTrue();
            int accepted = 0;
            for (int round = 0; round < 2000; round++) {
                byte[] mutant = whole.clone();
                for (int left = random.nextInt(4); left >= 0; left--) {
                    mutant[random.nextInt(mutant.length)] =
                            random.nextBoolean() ? edges[random.nextInt(edges.length)] : (byte) random.nextInt();
                }
                if (SpriteFuzzer.accepts(mutant)) accepted++;
            }
            assertThat(accepted).isBetween(200, 1800);
        }
    }
}
