package dev.tickwork.assets.internal.aseprite;

import static dev.tickwork.assets.internal.aseprite.Fixture.*;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendTest {
    /** The expected colours are the W3C's formulas in real numbers, so 8-bit steps may be one level off. */
    @ParameterizedTest
    @CsvSource({
        "0, 90, 180, 130",
        "1, 71, 71, 20",
        "2, 219, 209, 150",
        "3, 184, 141, 41",
        "4, 90, 100, 40",
        "5, 200, 180, 130",
        "6, 255, 255, 82",
        "7, 99, 35, 0",
        "8, 141, 164, 44",
        "9, 187, 125, 41",
        "10, 110, 80, 90",
        "11, 149, 139, 129",
        "12, 21, 181, 92",
        "13, 166, 110, 76",
        "14, 66, 156, 106",
        "15, 224, 124, 64",
        "16, 255, 255, 170",
        "17, 110, 0, 0",
        "18, 255, 142, 78"
    })
    void eachModeNumberMixesByItsFormula(int mode, int red, int green, int blue) {
        Fixture file = new Fixture(1, 1).layer().layer(VISIBLE, IMAGE, 0, mode, 255);
        int found = file.cel(0, rgb(200, 100, 40)).cel(1, rgb(90, 180, 130)).flatten(0)[0];
        assertThat(found & 0xFF).isBetween(red - 1, red + 1);
        assertThat(found >> 8 & 0xFF).isBetween(green - 1, green + 1);
        assertThat(found >> 16 & 0xFF).isBetween(blue - 1, blue + 1);
        assertThat(found >>> 24).isEqualTo(255);
    }

    @Test
    void overNothingEveryModeIsNormalAndNoModeChangesTheAlpha() {
        Random random = new Random(1);
        for (Blend mode : Blend.values()) {
            for (int i = 0; i < 500; i++) {
                int back = random.nextInt();
                int top = random.nextInt();
                int opacity = random.nextInt(256);
                assertThat(mode.apply(0, top, opacity)).isEqualTo(Blend.NORMAL.apply(0, top, opacity));
                assertThat(mode.apply(back, top, opacity) >>> 24)
                        .isEqualTo(Blend.NORMAL.apply(back, top, opacity) >>> 24);
            }
        }
    }

    @Test
    void overAHalfClearBackdropAModeCountsThreeQuarters() {
        // Black times white is black. Aseprite moves from white toward it by a half, twice.
        assertThat(Blend.MULTIPLY.apply(0x80000000, WHITE, 255)).isEqualTo(0xFF3F3F3F);
    }

    private static int rgb(int red, int green, int blue) {
        return 0xFF000000 | blue << 16 | green << 8 | red;
    }
}
