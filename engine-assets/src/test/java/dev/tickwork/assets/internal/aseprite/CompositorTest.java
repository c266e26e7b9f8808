package dev.tickwork.assets.internal.aseprite;

import static dev.tickwork.assets.internal.aseprite.Fixture.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.assets.internal.aseprite.Fixture.Bytes;
import org.junit.jupiter.api.Test;

class CompositorTest {
    @Test
    void celsAreClippedOnEverySide() {
        int[] nine = {RED, RED, RED, RED, GREEN, RED, RED, RED, RED};
        Fixture file = new Fixture(1, 1).layer().cel(celStart(0, -1, -1, 255, 2, 0), 3, nine);
        assertThat(file.flatten(0)).containsExactly(GREEN);
    }

    @Test
    void uncompressedCelsOfOldFilesAreDrawn() {
        Fixture file = new Fixture(2, 1).layer();
        file.chunk(0x2005, celStart(0, 1, 0, 255, 0, 0).u16(1, 1).u32(BLUE));
        assertThat(file.flatten(0)).containsExactly(0, BLUE);
    }

    @Test
    void greyscaleKeepsItsAlpha() {
        assertThat(new Fixture(1, 1).depth(16).layer().cel(0, 0x8040).flatten(0))
                .containsExactly(0x80404040);
    }

    @Test
    void transparentIndexIsAColourOnlyInTheBackground() {
        for (int flags : new int[] {VISIBLE, BACKGROUND}) {
            Fixture file = new Fixture(3, 1).depth(8).transparentIndex(1).palette(0, RED, GREEN);
            assertThat(file.layer(flags, IMAGE, 0).cel(0, 0, 1, 200).flatten(0))
                    .containsExactly(RED, flags == BACKGROUND ? GREEN : 0, 0);
        }
    }

    @Test
    void paletteChangeHoldsFromItsFrameOn() {
        Fixture file =
                new Fixture(2, 1).depth(8).palette(0, 0, RED, GREEN).layer().cel(0, 1, 2);
        file.frames(100).palette(2, BLUE).link(0, 0).frames(100).link(0, 1);
        assertThat(file.flatten(0)).containsExactly(RED, GREEN);
        assertThat(file.flatten(1)).containsExactly(RED, BLUE);
        assertThat(file.flatten(2)).containsExactly(RED, BLUE);
    }

    @Test
    void oldPalettesAreUsedOnlyWithoutANewOne() {
        Bytes packets = new Bytes().u16(2).u8(1, 1, 63, 0, 0).u8(1, 1, 0, 0, 63);
        assertThat(indexed().chunk(0x0011, packets).flatten(0)).containsExactly(RED, BLUE);
        assertThat(indexed().chunk(0x0004, packets).flatten(0)).containsExactly(0xFF00003F, 0xFF3F0000);
        assertThat(indexed()
                        .palette(1, 0x80FFFFFF, 0, GREEN)
                        .chunk(0x0004, packets)
                        .flatten(0))
                .containsExactly(0x80FFFFFF, GREEN);
    }

    private static Fixture indexed() {
        return new Fixture(2, 1).depth(8).layer().cel(0, 1, 3);
    }

    @Test
    void hiddenGroupHidesAllInsideItAndNothingAfter() {
        Fixture file = new Fixture(3, 1)
                .layer(HIDDEN, GROUP, 0)
                .layer(VISIBLE, GROUP, 1)
                .layer(VISIBLE, IMAGE, 2);
        file.layer().layer(HIDDEN, IMAGE, 0).cel(2, RED, RED, RED).cel(3, GREEN).cel(4, BLUE, BLUE);
        assertThat(file.flatten(0)).containsExactly(GREEN, 0, 0);
        assertThat(file.read().warnings()).isEmpty();
    }

    @Test
    void layerOpacityMultipliesTheCelsIfTheHeaderSaysItIsValid() {
        Fixture file = new Fixture(1, 1).layer(VISIBLE, IMAGE, 0, 0, 128);
        file.cel(celStart(0, 0, 0, 128, 2, 0), 1, new int[] {RED});
        assertThat(file.flatten(0)).containsExactly(0x400000FF);
        assertThat(file.flags(0).flatten(0)).containsExactly(0x800000FF);
    }

    @Test
    void groupIsFadedAsAWholeOnlyInFilesThatComposeGroups() {
        Fixture file = new Fixture(1, 1).layer(VISIBLE, GROUP, 0, 0, 128).layer(VISIBLE, IMAGE, 1);
        file.layer(VISIBLE, IMAGE, 1).cel(1, RED).cel(2, GREEN);
        assertThat(file.flatten(0)).containsExactly(GREEN);
        assertThat(file.flags(3).flatten(0)).containsExactly(0x8000FF00);
    }

    @Test
    void composedGroupBlendsWithItsOwnMode() {
        Fixture file = new Fixture(1, 1)
                .flags(3)
                .layer()
                .layer(VISIBLE, GROUP, 0, 16, 255)
                .layer(VISIBLE, IMAGE, 1);
        assertThat(file.cel(0, RED).cel(2, GREEN).flatten(0)).containsExactly(RED | GREEN);
    }

    @Test
    void zIndexMovesACelPastThatManyLayersHiddenOnesIncluded() {
        int[] topByZIndex = {GREEN, GREEN, RED};
        for (int zIndex = 0; zIndex < 3; zIndex++) {
            Fixture file = new Fixture(1, 1).layer().layer(HIDDEN, IMAGE, 0).layer();
            file.cel(celStart(0, 0, 0, 255, 2, zIndex), 1, new int[] {RED}).cel(2, GREEN);
            assertThat(file.flatten(0)).containsExactly(topByZIndex[zIndex]);
        }
    }

    @Test
    void noZIndexPutsACelBehindTheBackground() {
        Fixture file = new Fixture(1, 1).layer(BACKGROUND, IMAGE, 0).layer().cel(0, RED);
        assertThat(file.cel(celStart(1, 0, 0, 255, 2, -5), 1, new int[] {GREEN}).flatten(0))
                .containsExactly(GREEN);
    }

    @Test
    void tilesFlipDiagonallyFirstAndThenOnEachAxis() {
        assertThat(tile(1)).containsExactly(RED, GREEN, BLUE, WHITE);
        assertThat(tile(1 | FLIP_X)).containsExactly(GREEN, RED, WHITE, BLUE);
        assertThat(tile(1 | FLIP_Y)).containsExactly(BLUE, WHITE, RED, GREEN);
        assertThat(tile(1 | FLIP_DIAGONAL)).containsExactly(RED, BLUE, GREEN, WHITE);
        assertThat(tile(1 | FLIP_DIAGONAL | FLIP_X)).as("a turn clockwise").containsExactly(BLUE, RED, WHITE, GREEN);
        assertThat(tile(0)).containsOnly(0);
        assertThat(tile(7)).containsOnly(0);
    }

    private static int[] tile(int entry) {
        Fixture file = new Fixture(2, 2).tileset(2, 2, RED, GREEN, BLUE, WHITE).layer(VISIBLE, TILEMAP, 0);
        return file.tiles(0, 0, entry).flatten(0);
    }

    @Test
    void indexedTilemapMayStartOffTheCanvasAndBeLinked() {
        Fixture file = new Fixture(3, 1).depth(8).palette(1, RED, GREEN, BLUE).tileset(2, 1, 1, 2, 3, 0);
        file.layer(VISIBLE, TILEMAP, 0).tiles(0, -1, 1, 2).frames(100).link(0, 0);
        assertThat(file.flatten(0)).containsExactly(GREEN, BLUE, 0);
        assertThat(file.flatten(1)).containsExactly(RED, GREEN, BLUE);
    }

    @Test
    void eachFeatureThatIsNotDrawnIsNamedOnce() {
        Fixture file = new Fixture(1, 1)
                .widePixels()
                .chunk(0x2007, new Bytes().u16(2, 0).zeros(16));
        file.chunk(
                0x2023,
                new Bytes().u32(0, 1, 4).u16(1, 1, 1).zeros(14).text("Cave").u32(1, 0));
        file.layer(VISIBLE, IMAGE, 0, 99, 255)
                .layer(REFERENCE, IMAGE, 0)
                .layer(VISIBLE, TILEMAP, 0)
                .layer(VISIBLE, 9, 0)
                .layer();
        file.cel(0, GREEN).cel(1, RED).tiles(2, 0, 1).cel(3, BLUE).chunk(0x2005, celStart(4, 0, 0, 255, 8, 0));
        file.chunk(0x3001, new Bytes()).frames(100).link(4, 0).chunk(0x3001, new Bytes());
        assertThat(file.flatten(0)).containsExactly(GREEN);
        assertThat(file.read().warnings())
                .containsExactly(
                        "the pixel ratio 2:1 is not applied: pixels are square",
                        "the ICC colour profile is not applied: colours are taken as sRGB",
                        "the external tileset \"Cave\" is not drawn",
                        "layer \"Ink\" has the unknown blend mode 99 and is drawn as Normal",
                        "reference layer \"Ink\" is not drawn",
                        "layer \"Ink\" is of the unknown type 9 and is not drawn",
                        "cels of the unknown type 8 are not drawn",
                        "chunks of the unknown type 0x3001 are skipped");
    }
}
