package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Font;
import dev.tickwork.memory.Pool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HudTest {
    static final class Coin {}

    private static List<String> wrap(Canvas canvas, String text, String widest) {
        float width = canvas.textWidth(Font.BUILT_IN, 8, widest, 0, widest.length());
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = TextWrap.lineEnd(canvas, Font.BUILT_IN, 8, text, start, width);
            lines.add(text.substring(start, end));
            start = TextWrap.nextLine(text, end);
        }
        return lines;
    }

    @Test
    void textBreaksAtSpacesLineFeedsAndInsideLongWords(@TempDir Path folder) {
        List<List<String>> wrapped = new ArrayList<>();
        new Rig(
                        Rig.game(tick -> {}, canvas -> {
                            wrapped.add(wrap(canvas, "aa aa   aa\n\naaaaaaaaa", "aaaaaa"));
                            wrapped.add(wrap(canvas, "e\u0301\uD83D\uDE00b", ""));
                            wrapped.add(wrap(canvas, "aaa-aaaa", "aaaaaa"));
                        }),
                        folder)
                .close();
        assertThat(wrapped.get(0)).containsExactly("aa aa", "aa", "", "aaaaaa", "aaa");
        assertThat(wrapped.get(1)).containsExactly("e\u0301", "\uD83D\uDE00", "b");
        assertThat(wrapped.get(2)).containsExactly("aaa-", "aaaa");
    }

    @Test
    void wrappedTextStaysInItsBox(@TempDir Path folder) {
        String text = "Съешь ещё этих мягких булок, and then some café au lait.";
        float[] heights = new float[2];
        Rig.Shot shot = new Rig(
                        Rig.game(tick -> {}, canvas -> {
                            heights[0] = TextWrap.draw(canvas, Font.BUILT_IN, 8, text, 50, 20, 70, 1, Colors.WHITE);
                            heights[1] = TextWrap.height(canvas, Font.BUILT_IN, 8, text, 70);
                        }),
                        folder)
                .shot();
        assertThat(heights[0]).isEqualTo(heights[1]).isGreaterThan(24);
        assertThat(shot.ink().x).isGreaterThanOrEqualTo(50);
        assertThat(shot.ink().getMaxX()).isBetween(118.0, 120.0);
        assertThat(shot.ink().getMaxY()).isBetween(14.0 + heights[0], 20.0 + heights[0]);
    }

    @Test
    void aPoolBarIsFilledByTheShareInUse(@TempDir Path folder) {
        Pool<Coin> coins = Pool.of(4, Coin.class);
        coins.acquire();
        Rig.Shot shot =
                new Rig(Rig.game(tick -> {}, canvas -> PoolBar.draw(canvas, coins, 10, 10, 100, 4)), folder).shot();
        assertThat(shot.ink().width).isEqualTo(100);
        assertThat(shot.around(rgb -> rgb == shot.rgb(10, 10)).width).isEqualTo(25);
    }
}
