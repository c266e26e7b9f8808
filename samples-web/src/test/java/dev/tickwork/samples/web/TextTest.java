package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.web.build.internal.browser.Tab;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds the browser's own text to what FreeType and HarfBuzz give on the desktop. */
@Tag("slow")
class TextTest {
    private static final Map<String, String> FONTS = Map.of(
            "carlito", "truetype/crosextra/Carlito-Regular.ttf",
            "cantarell", "opentype/cantarell/Cantarell-Regular.otf",
            "arabic", "truetype/noto/NotoSansArabic-Regular.ttf",
            "hebrew", "truetype/noto/NotoSansHebrew-Regular.ttf",
            "hindi", "truetype/noto/NotoSansDevanagari-Regular.ttf",
            "thai", "truetype/noto/NotoSansThai-Regular.ttf",
            "japanese", "opentype/noto/NotoSansCJK-Regular.ttc");

    private static Path fonts;

    /** Puts the system's fonts on the site, so that the project need not hold copies. */
    @BeforeAll
    static void addFonts() throws IOException {
        fonts = Files.createDirectories(TestSite.folder().resolve("assets/probes/text"));
        for (Map.Entry<String, String> font : FONTS.entrySet()) {
            Path file = Path.of("/usr/share/fonts", font.getValue());
            String advice = "Needs " + file
                    + ": apt install fonts-crosextra-carlito fonts-cantarell fonts-noto-core fonts-noto-cjk";
            if (!Files.exists(file) && Boolean.getBoolean("tickwork.requireTools")) throw new AssertionError(advice);
            assumeTrue(Files.exists(file), advice);
            Files.copy(file, fonts.resolve(font.getKey()), StandardCopyOption.REPLACE_EXISTING);
        }
        addToManifest();
    }

    private static void addToManifest() throws IOException {
        Path own = TestSite.folder().resolve("textprobe/assets.json");
        Path manifest = Files.exists(own) ? own : TestSite.folder().resolve("assets.json");
        String entries = FONTS.keySet().stream()
                .map(name -> "{\"name\": \"probes/text/%s\", \"size\": %d},"
                        .formatted(name, fonts.resolve(name).toFile().length()))
                .collect(Collectors.joining());
        String text = Files.readString(manifest);
        if (!text.contains("probes/text/")) {
            Files.writeString(manifest, text.replaceFirst("\"assets\": *\\[", "$0" + entries));
        }
    }

    private static Tab open(String script) {
        return TestSite.newTab()
                .resize(1280, 720, 1)
                .beforeEachPage(script)
                .go(TestSite.page("textprobe", "autopilot"));
    }

    private static double[] numbers(String line) {
        return Arrays.stream(line.substring(line.indexOf("layout ")).split(" "))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void textIsLaidOutAndLooksAsOnTheDesktop() {
        List<String> expected = new ArrayList<>();
        TextProbe.report = expected::add;
        BufferedImage desktop = Screenshots.onDesktop(
                TextProbe.game(), "ticks=1&size=1280x720&fonts=" + fonts.toAbsolutePath(), "text");
        try (Tab tab = open("").awaitConsole("layout ends")) {
            BufferedImage page = Screenshots.of(Frames.pass(tab), "text");
            List<String> actual = tab.console();
            assertThat(actual).hasSameSizeAs(expected);
            for (int i = 0; i < expected.size() - 1; i++) {
                assertThat(numbers(actual.get(i))).containsExactly(numbers(expected.get(i)), within(2.0));
            }
            assertThat(greatestBlockDifference(page, desktop)).isLessThan(40);
            assertOrdersAsTheJdk(script -> String.valueOf(tab.evaluate(script)));
        }
    }

    @Test
    void firefoxFindsTheSameDirectionsBreaksAndGlyphs() throws Exception {
        try (Firefox firefox = Firefox.start()) {
            firefox.open(TestSite.page("textprobe", "headless&ticks=1"), "tickwork.fonts.open('probes/text/carlito')");
            assertOrdersAsTheJdk(firefox::evaluate);
            assertThat(firefox.evaluate("tickwork.textRules.describe('語「語」。語', 0, 1).join('')"))
                    .isEqualTo("0100010");
            assertThat(firefox.evaluate("""
                            (face => [face.has("é"), face.has("語"), Math.round(face.lineHeight() * 100),
                              Math.round((face.shape("To", false)[2] - face.shape("T", false)[2]) * 1000)].join()
                            )(tickwork.fonts.open("probes/text/carlito"))""")).isEqualTo("true,false,122,-89");
        }
    }

    /** The page works levels out from where characters land, so they may differ in number but not in effect. */
    private static void assertOrdersAsTheJdk(UnaryOperator<String> page) {
        Random random = new Random(15);
        String alphabet = "abאבس12 (),";
        List<String> texts = Stream.generate(() -> random.ints(1 + random.nextInt(14), 0, alphabet.length())
                        .mapToObj(i -> alphabet.substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(200)
                .toList();
        String[] answers = page.apply(
                        "'%s'.split(';').map(text => tickwork.textRules.describe(text, 0, 0).join('')).join()"
                                .formatted(String.join(";", texts)))
                .split(",");
        for (int i = 0; i < texts.size(); i++) {
            String answer = answers[i];
            Bidi bidi = new Bidi(texts.get(i), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            assertThat(answer).as(texts.get(i)).endsWith("" + bidi.getBaseLevel());
            assertThat(seen(texts.get(i), at -> answer.charAt(at) - '0'))
                    .as(texts.get(i))
                    .isEqualTo(seen(texts.get(i), bidi::getLevelAt));
        }
    }

    /** Returns the indices from left to right, marking the brackets that are mirrored. */
    private static List<String> seen(String text, IntUnaryOperator levelAt) {
        byte[] levels = new byte[text.length()];
        String[] order = new String[levels.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) levelAt.applyAsInt(i);
            order[i] = i + (levels[i] % 2 == 1 && "()".indexOf(text.charAt(i)) >= 0 ? "m" : "");
        }
        Bidi.reorderVisually(levels, 0, order, 0, order.length);
        return List.of(order);
    }

    /** Edges are shaded a little differently, so this compares the mean red of each block of 8 by 8 pixels. */
    private static int greatestBlockDifference(BufferedImage first, BufferedImage second) {
        int greatest = 0;
        for (int top = 0; top < first.getHeight(); top += 8) {
            for (int left = 0; left < first.getWidth(); left += 8) {
                int sum = 0;
                for (int i = 0; i < 64; i++) {
                    int x = left + i % 8;
                    int y = top + i / 8;
                    sum += (first.getRGB(x, y) >> 16 & 0xFF) - (second.getRGB(x, y) >> 16 & 0xFF);
                }
                greatest = Math.max(greatest, Math.abs(sum) / 64);
            }
        }
        return greatest;
    }

    @Test
    void aDamagedFontIsNamed() {
        String cut = """
                const real = fetch;
                window.fetch = (address, ...rest) => String(address).includes("carlito?")
                  ? Promise.resolve(new Response("OTTO and no more")) : real(address, ...rest);""";
        try (Tab tab = open(cut)) {
            assertThat(tab.awaitFailure()).contains("probes/text/carlito: the font is damaged");
        }
    }
}
