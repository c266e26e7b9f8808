package dev.tickwork.render;

import static dev.tickwork.core.TextLayout.UNWRAPPED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TextLayout.Align;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Pixels;
import java.lang.reflect.Proxy;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Lays text out in the built-in font, whose placeholder of 6 pixels stands for the scripts that it lacks. */
class TextLayoutTest {
    private static final int SIDE = 64;

    private final Engine engine =
            Tickwork.game("Blank", RendererTest.Blank::new).size(SIDE, SIDE).start("--headless");
    private final List<String> asked = new ArrayList<>();
    private Font fallback = Font.BUILT_IN;
    private final SoftwareGpu gpu = new SoftwareGpu();
    private final View view = (View) Proxy.newProxyInstance(
            View.class.getClassLoader(),
            new Class<?>[] {View.class},
            (self, method, arguments) ->
                    method.getName().equals("fallbackFont") ? fallback : method.invoke(engine.view(), arguments));
    private final Renderer renderer = new Renderer(view, gpu, new Recording(), List::of);

    private final class Recording implements Decoders {
        @Override
        public Pixels image(String name) {
            Pixels pixels = new Pixels(2, 2);
            for (int i = 1; i < pixels.rgba().length; i += 2) {
                pixels.rgba()[i] = (byte) 0xFF;
            }
            return pixels;
        }

        @Override
        public Typeface font(Font font) {
            asked.add(font.name());
            return Typeface.builtIn();
        }

        @Override
        public TextRules textRules() {
            return (paragraph, traits) -> {
                asked.add(paragraph);
                return TextRules.jdk().describe(paragraph, traits);
            };
        }
    }

    @AfterEach
    void close() {
        renderer.close();
        engine.close();
    }

    private TextLayout layout(String text, float width, Align align) {
        return renderer.begin().layout(Font.BUILT_IN, 8, text, width, align);
    }

    private List<String> lines(String text, float width) {
        TextLayout layout = layout(text, width, Align.START);
        return IntStream.range(0, layout.lineCount())
                .mapToObj(line -> text.substring(layout.lineStart(line), layout.lineEnd(line)))
                .toList();
    }

    private int[] draw(Consumer<Canvas> drawing) {
        Viewport viewport = new Viewport();
        viewport.fit(SIDE, SIDE, SIDE, SIDE, Scaling.PIXEL);
        drawing.accept(renderer.begin().screen());
        renderer.end(viewport);
        return IntStream.range(0, SIDE * SIDE)
                .map(i -> gpu.argb(i % SIDE, i / SIDE) & 0xFFFFFF)
                .toArray();
    }

    private float width(String text) {
        return layout(text, UNWRAPPED, Align.LEFT).width();
    }

    @Test
    void japaneseLinesNeitherStartWithAClosingMarkNorEndWithAnOpeningOne() {
        String text = "彼は「ちょっと待って！」と言い、《勇者》の（古い）剣を【ゲーム】で、えっ…ジョン・スミス？〈あゝ〉『人々』。50％だ";
        for (int width = 30; width < 130; width += 3) {
            assertThat(String.join("", lines(text, width))).isEqualTo(text);
            for (String line : lines(text, width)) {
                assertThat(line).doesNotMatch("[》」』）】〉、。！？ーっょョ々ゝ…・％].*").doesNotMatch(".*[「《（【〈『]");
                assertThat(width(line)).isLessThanOrEqualTo(width);
            }
        }
    }

    @Test
    void latinBreaksAtSpacesAndDashesAndOnlyThenWithinAWord() {
        assertThat(lines("well-known  words\n\nQuoi donc ?", width("Quoi donc")))
                .containsExactly("well-", "known", "words", "", "Quoi", "donc ?");
        assertThat(lines("ab\u00A0cd e", width("ab cd"))).containsExactly("ab\u00A0cd", "e");
        assertThat(lines("ae\u0301b", 0)).containsExactly("a", "e\u0301", "b");
        assertThat(lines("", 10)).containsExactly("");
        assertThat(layout("a b c", 1, Align.START).height()).isEqualTo(30);
    }

    /** ICU4J 76 gives the same places. */
    @Test
    void punctuationAndEmojiBreakAsUnicodesAnnexSays() {
        for (String marked : List.of(
                "नमस्ते |दुनिया। |क्या ? |हाँ", "نعم ؟ |« لا » |example.com", "😀|👩\u200D🚀|😀 |ｱｯ|ﾄ｡|語‼|「 語 」")) {
            String text = marked.replace("|", "");
            int[] traits = new int[text.length()];
            TextRules.jdk().describe(text, traits);
            StringBuilder found = new StringBuilder();
            for (int i = 0; i < traits.length; i++) {
                boolean breaks = (traits[i] & ~TextRules.LEVEL) == (TextRules.BREAK | TextRules.GRAPHEME);
                found.append(breaks && text.charAt(i) != ' ' ? "|" : "").append(text.charAt(i));
            }
            assertThat(found).hasToString(marked);
        }
    }

    @Test
    void thaiAndZeroWidthSpacesBreakBetweenWords() {
        assertThat(lines("ภาษาไทย", 36)).containsExactly("ภาษา", "ไทย");
        assertThat(lines("ab\u200Bcdef", width("cdef"))).containsExactly("ab\u200B", "cdef");
    }

    @Test
    void startAndEndFollowEachParagraphsDirection() {
        TextLayout layout = layout("ab\nאב", 50, Align.START);
        assertThat(List.of(layout.caretX(0), layout.caretX(3), layout.caretX(5)))
                .containsExactly(0f, 50f, 38f);
        layout = layout("ab\nאב", 50, Align.END);
        assertThat(List.of(layout.caretX(2), layout.caretX(5))).containsExactly(50f, 0f);
    }

    @Test
    void mixedDirectionsAreOrderedAsTheJdkOrdersThemAndEveryCaretCanBeClicked() {
        Random random = new Random(15);
        String alphabet = "abאבس12 (),";
        for (int round = 0; round < 300; round++) {
            StringBuilder built = new StringBuilder();
            random.ints(1 + random.nextInt(14), 0, alphabet.length()).forEach(i -> built.append(alphabet.charAt(i)));
            String text = built.toString();
            Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            byte[] levels = new byte[text.length()];
            Integer[] expected = new Integer[levels.length];
            float[] lefts = new float[levels.length];
            TextLayout layout = layout(text, UNWRAPPED, Align.START);
            for (int i = 0; i < levels.length; i++) {
                int index = i;
                levels[i] = (byte) bidi.getLevelAt(i);
                expected[i] = i;
                layout.spans(i, i + 1, (line, left, right) -> lefts[index] = left);
            }
            Bidi.reorderVisually(levels, 0, expected, 0, levels.length);
            assertThat(expected).as(text).isSortedAccordingTo(Comparator.comparing(i -> lefts[i]));
            for (int i = 0; i <= text.length(); i++) {
                assertThat(layout.caretX(layout.indexAt(0, layout.caretX(i) + 0.4f)))
                        .isEqualTo(layout.caretX(i));
            }
        }
    }

    @Test
    void aSelectionAcrossDirectionsHasSeveralSpans() {
        List<Float> edges = new ArrayList<>();
        float a = width("a");
        layout("aאבג", UNWRAPPED, Align.START).spans(0, 2, (line, left, right) -> edges.addAll(List.of(left, right)));
        assertThat(edges).containsExactly(0f, a, a + 12, a + 18);
    }

    @Test
    void theCaretStepsOverWholeGraphemes() {
        TextLayout layout = layout("e\u0301👩\u200D🚀🇯🇵\nx", UNWRAPPED, Align.START);
        assertThat(IntStream.iterate(0, layout::next).limit(7)).containsExactly(0, 2, 7, 11, 12, 13, 13);
        assertThat(IntStream.iterate(13, layout::previous).limit(7)).containsExactly(13, 12, 11, 7, 2, 0, 0);
    }

    @Test
    void anyTextIsLaidOutAndDrawnWithinItsWidth() {
        Random random = new Random(16);
        String odd = "a -\n\r\t\u0301\u0323\u200D\u200B\u202E\u2067\u2069\u2029\uFFFC\uD83D\uDE00אس語「\0";
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(20), 0, odd.length()).forEach(i -> text.append(odd.charAt(i)));
            TextLayout layout = layout(text.toString(), 40, Align.CENTER);
            for (int i = 0; i <= text.length(); i++) {
                assertThat(layout.caretX(i)).isBetween(0f, 40f);
            }
            renderer.begin()
                    .text(text, 0, 0)
                    .append(Sprite.of("icon"))
                    .append(text)
                    .wrap(40);
            renderer.end(null);
        }
    }

    @Test
    void plainTextNeedsNoRulesAndAScoreNeedsThemOnce() {
        draw(canvas -> canvas.text("Éλж — “Hi” → 12", 0, 0).wrap(20));
        assertThat(asked).isEmpty();
        for (int score = 100; score < 120; score++) {
            width("得点 " + score);
        }
        assertThat(asked).hasSize(1);
    }

    @Test
    void whatIsRememberedIsBoundedAndForgettingChangesNothing() {
        String long1 = "語".repeat(30_000);
        for (char c = 'a'; c < 'g'; c++) {
            assertThat(width(long1 + c)).isEqualTo(180_000 + width("" + c));
        }
        asked.clear();
        width(long1 + 'a');
        assertThat(asked).hasSize(1);
    }

    @Test
    void theViewsFallbackFollowsEveryFontAndOutlivesAScene() {
        fallback = Font.of("ja.otf");
        draw(canvas -> canvas.text("x", 0, 0).font(Font.of("a.ttf").or(Font.of("b.ttf"))));
        renderer.keepOnly(Set.of());
        draw(canvas -> canvas.text("x", 0, 0));
        assertThat(asked).containsExactly("a.ttf", "b.ttf", "ja.otf");
    }

    @Test
    void anAccentWithNoLetterOfItsOwnIsStackedClearOfTheLetter() {
        int[] bare = draw(canvas -> canvas.text("q", 8, 8));
        int[] marked = draw(canvas -> canvas.text("q\u0301\u0323", 8, 8));
        assertThat(width("q\u0301\u0323")).isEqualTo(width("q"));
        assertThat(IntStream.range(0, bare.length).filter(i -> bare[i] != marked[i]))
                .hasSize(3)
                .allMatch(i -> bare[i] == 0 && i % SIDE >= 8 && i % SIDE < 8 + width("q"));
    }

    @Test
    void inksAndIconsLieWithinTheLine() {
        float a = width("a");
        float b = width("b");
        assertThat(draw(canvas -> canvas.text("a", 0, 0)
                        .ink(0xFF0000)
                        .append("b")
                        .endInk()
                        .append(Sprite.of("icon"))
                        .append("[red]")
                        .color(0x0000FF)))
                .isEqualTo(draw(canvas -> {
                    canvas.text("a", 0, 0).color(0x0000FF);
                    canvas.text("b", a, 0).color(0xFF0000);
                    canvas.rect(a + b, 1, 8, 8).color(0x00FF00);
                    canvas.text("[red]", a + b + 9, 0).color(0x0000FF);
                }));
    }

    @Test
    void revealedTextStaysWhereTheWholeWillBe() {
        float box = width("one two") - 1;
        float left = box - width("two");
        assertThat(draw(canvas -> canvas.text("one two", 0, 0)
                        .wrap(box)
                        .align(Align.RIGHT)
                        .reveal(5)))
                .isEqualTo(draw(canvas -> {
                    canvas.text("one", box, 0).anchor(1, 0);
                    canvas.text("t", left, 10);
                }));
    }

    @Test
    void anOutlineSurroundsTheLettersAndCoversNone() {
        assertThat(draw(canvas -> canvas.text("Hi!", 8, 8).outline(0xFF0000, 2)))
                .isEqualTo(draw(canvas -> {
                    for (int i = 0; i < 25; i++) {
                        canvas.text("Hi!", 6 + i % 5, 6 + i / 5).color(0xFF0000);
                    }
                    canvas.text("Hi!", 8, 8);
                }));
    }

    @Test
    void aSimpleLineLooksTheSameWhenItIsLaidOut() {
        assertThat(draw(canvas ->
                        canvas.text("Éλж 1!", 30.3f, 20.6f).size(11).centered().shadow(0xFF)))
                .isEqualTo(draw(canvas -> canvas.text("Éλж 1!", 30.3f, 20.6f)
                        .size(11)
                        .centered()
                        .shadow(0xFF)
                        .endInk()));
    }

    @Test
    void bracketsAreMirroredInRightToLeftText() {
        assertThat(draw(canvas -> canvas.text("(א", 0, 0))).isEqualTo(draw(canvas -> canvas.text("語)", 0, 0)));
    }
}
