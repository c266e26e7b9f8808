package dev.tickwork.web.internal.glsl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class EsTranslatorTest {
    private static final String DECLARATIONS = """
            #define HALF 1 / 2
            #define SQUARE(x) ((x) * (x))
            #ifdef FINE
            #define STEPS 8
            #else
            #define STEPS 4
            #endif
            struct S { int count; float size; };
            float f; int i; vec2 v; ivec2 n; mat2 m; S s; float list[2];
            float one(float a) { return a; }
            int both(int a) { return a; }
            float both(float a) { return a; }
            """;

    private static void assertBecomes(String statement, String expected) {
        String translated = EsTranslator.translate(DECLARATIONS + "float g() { " + statement + " }");
        assertThat(translated).startsWith(DECLARATIONS);
        assertThat(translated.substring(DECLARATIONS.length()))
                .isEqualToIgnoringWhitespace("float g() {" + expected + "}");
    }

    @Test
    void wholeNumbersBecomeFloatsJustWhereTheDesktopConvertsThem() {
        assertBecomes("f = 7 / 2 * f;", "f = float(7 / 2) * f;");
        assertBecomes("f = f * 7 / 2;", "f = f * float(7) / float(2);");
        assertBecomes("v += n * 2; f -= -i;", "v += vec2(n * 2); f -= float(-i);");
        assertBecomes("f = i > 1 ? 1 : f;", "f = i > 1 ? float(1) : f;");
        assertBecomes(
                "if (v.x < n.y) return 0; else f = 1e-3;", "if (v.x < float(n.y)) return float(0); else f = 1e-3;");
        assertBecomes(
                "f = (m * v).x * s.count + list[i] * 0xE;", "f = (m * v).x * float(s.count) + list[i] * float(0xE);");
        assertBecomes("s = S(1, 2); v = vec2(1, 2);", "s = S(1, float(2)); v = vec2(1, 2);");
        assertBecomes(
                "for (float i = 0; i < 3; i++) f += i; i += 1;",
                "for (float i = float(0); i < float(3); i++) f += i; i += 1;");
    }

    @Test
    void argumentsSuitTheFunctionThatTheDesktopWouldCall() {
        assertBecomes("f = pow(2, i) + one(1);", "f = pow(float(2), float(i)) + one(float(1));");
        assertBecomes("i = max(i, 1) + both(1);", "i = max(i, 1) + both(1);");
        assertBecomes("v = clamp(v, 0, 1) * min(i, 2);", "v = clamp(v, float(0), float(1)) * float(min(i, 2));");
    }

    @Test
    void macrosHaveTheTypesOfWhereTheyAreUsed() {
        assertBecomes("f = f * HALF;", "f = f * float(1) / float(2);");
        assertBecomes("f = SQUARE(i) + f / STEPS;", "f = float(((i) * (i))) + f / float(STEPS);");
    }

    @Test
    void anySourceIsAnsweredWithItsLinesInPlace() {
        String sound = DECLARATIONS + "float g() {\n return SQUARE(\n1 + // note\n i) /* and\n */ * f;\n}\n";
        assertThat(EsTranslator.translate(sound).lines())
                .hasSameSizeAs(sound.lines().toList());
        Random random = new Random(3);
        for (int round = 0; round < 3000; round++) {
            StringBuilder broken = new StringBuilder(sound);
            for (int i = 0; i < 3; i++) {
                broken.setCharAt(random.nextInt(sound.length()), sound.charAt(random.nextInt(sound.length())));
            }
            assertThat(EsTranslator.translate(broken.toString()).lines().count())
                    .isGreaterThanOrEqualTo(broken.toString().lines().count());
        }
        String deep = "float f = " + "(".repeat(100_000);
        assertThat(EsTranslator.translate(deep)).isEqualTo(deep);
    }
}
