package dev.tickwork.ui.dialogue;

import static dev.tickwork.ui.dialogue.Sheets.HEADER;
import static dev.tickwork.ui.dialogue.Sheets.KEEPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.ui.Rig;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.dialogue.Chat.Act;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoxDrawingTest {
    private final Path folder;

    BoxDrawingTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Engine startWithOpenGl(String sheet) {
        Dialogue dialogue = Sheets.write(folder, sheet);
        try {
            return Chat.of(dialogue)
                    .start(
                            "--headless",
                            "--screenshot",
                            folder.resolve("box.png").toString());
        } catch (TickworkException e) {
            if (Boolean.getBoolean("tickwork.requireTools")) throw e;
            return abort(e.getMessage());
        }
    }

    private static void play(Engine engine, int frames) {
        for (int i = 0; i < frames; i++) {
            engine.frame();
            Rig.render(engine);
        }
    }

    @Test
    void pointerSelectsUnderAMovingCameraAndLeavesTheKeysAloneAtRest() {
        try (Engine engine = startWithOpenGl(KEEPER)) {
            Chat chat = engine.simulation().scene(Chat.class);
            chat.box.speed(Float.POSITIVE_INFINITY).start(chat.dialogue);
            play(engine, 3);
            assertThat(chat.box.selected()).isZero();
            engine.devices().pointer(295, 116);
            play(engine, 3);
            assertThat(chat.box.conversation().choice(chat.box.selected()).text())
                    .isEqualTo("Goodbye.");

            chat.box.start(chat.dialogue);
            play(engine, 10);
            assertThat(chat.box.selected()).isZero();
        }
    }

    @Test
    void drawingMakesNoGarbage() {
        try (Engine engine = startWithOpenGl(KEEPER.replace("Seen", "Ελιά масло?"))) {
            Chat chat = engine.simulation().scene(Chat.class);
            chat.box.start(chat.dialogue);
            engine.simulation().step(300);
            assertThat(chat.box.isChoosing()).isTrue();
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long least = Long.MAX_VALUE;
            for (int frame = 0; frame < 20; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                Rig.render(engine);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    @Test
    void textStaysInItsPanelInAnyFontOnAnyScreen() {
        Random random = new Random(7);
        List<String> pieces = List.of("WWWWWWWWWW", "il", " ", " ", "\n", "灯台", "\uD83D\uDE00", "Ж", "φως. ");
        for (int round = 0; round < 40; round++) {
            String[] texts = new String[3];
            for (int i = 0; i < texts.length; i++) {
                StringBuilder text = new StringBuilder("x");
                for (int n = random.nextInt(i == 0 ? 9 : 35); n > 0; n--)
                    text.append(pieces.get(random.nextInt(pieces.size())));
                texts[i] = '"' + text.toString() + '"';
            }
            String sheet = HEADER + "1," + texts[0] + ",," + texts[1] + "\n" + (",,,," + texts[2] + "\n").repeat(6);
            Simulation simulation = Chat.of(Sheets.write(folder, sheet)).simulate(1);
            Chat chat = simulation.scene(Chat.class);
            chat.box.speed(Float.POSITIVE_INFINITY).start(chat.dialogue);
            int[] screen = new int[][] {{320, 180}, {480, 270}, {160, 144}, {1280, 720}}[round % 4];
            View view = viewOf(screen[0], screen[1]);
            Theme theme = Theme.DEFAULT.font(Font.BUILT_IN, 5 + random.nextInt(30));
            while (true) {
                simulation.pilot(0).release(Act.USE);
                simulation.step();
                Ruled ruled = new Ruled(view, 0.4f + 3 * random.nextFloat());
                chat.box.draw(ruled.as(Canvas.class), theme);
                String page = chat.box.conversation().line().text().substring(chat.box.pageStart(), chat.box.pageEnd());
                assertThat(ruled.drawn.toString().replace(" ", "")).startsWith(page.replaceAll("\\s", ""));
                if (chat.box.isChoosing()) break;
                simulation.pilot(0).hold(Act.USE);
                simulation.step();
            }
        }
    }

    private static View viewOf(int width, int height) {
        try (Engine engine =
                Rig.game(tick -> {}, canvas -> {}).size(width, height).start("--headless")) {
            return engine.view();
        }
    }

    /** A canvas with a made-up font, which checks that each row of text lies in the last panel, and that on screen. */
    private static final class Ruled implements InvocationHandler {
        final StringBuilder drawn = new StringBuilder();
        private final View view;
        private final float widest;
        private final List<float[]> rects = new ArrayList<>();
        private float[] panel = {};
        private float x;
        private float y;
        private String row = "";

        Ruled(View view, float widest) {
            this.view = view;
            this.widest = widest;
        }

        <T> T as(Class<T> type) {
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
        }

        private float width(String text, float size) {
            return size
                    * widest
                    * text.codePoints().map(letter -> 1 + letter % 4).sum()
                    / 4;
        }

        @Override
        public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
            if (method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, args);
            switch (method.getName()) {
                case "view":
                    return view;
                case "lineHeight":
                    return (float) args[1] * 1.3f;
                case "textWidth":
                    return width(args[2].toString().substring((int) args[3], (int) args[4]), (float) args[1]);
                case "rect":
                    rects.add(new float[] {(float) args[0], (float) args[1], (float) args[2], (float) args[3]});
                    return as(Drawing.OfShape.class);
                case "alpha":
                    if ((float) args[0] > 0.5f) panel = rects.get(rects.size() - 1);
                    return proxy;
                case "text":
                    x = (float) args[1];
                    y = (float) args[2];
                    return as(Drawing.OfText.class);
                case "append":
                    row = args[0].toString().substring((int) args[1], (int) args[2]);
                    drawn.append(row);
                    return proxy;
                case "size":
                    float size = (float) args[0];
                    assertInside(new float[] {x, y, width(row, size), size * 1.3f}, panel);
                    assertInside(panel, new float[] {0, 0, view.width(), view.height()});
                    return proxy;
                default:
                    return proxy;
            }
        }

        private void assertInside(float[] inner, float[] outer) {
            for (int axis = 0; axis < 2; axis++) {
                assertThat(inner[axis]).as(row).isGreaterThanOrEqualTo(outer[axis]);
                assertThat(inner[axis] + inner[axis + 2]).as(row).isLessThanOrEqualTo(outer[axis] + outer[axis + 2]);
            }
        }
    }
}
