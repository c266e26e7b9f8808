package dev.tickwork.samples.web.bits;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import dev.tickwork.samples.web.TestSite;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.WebGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class RefusalTest {
    static final class Dice extends Random {
        private static final long serialVersionUID = 1;
    }

    public static final class Inexact {
        public static void main(String[] args) {
            System.out.println(aim(args.length) + scatter() + byReference(args.length) + allowed(args.length));
            System.out.println(inherited(new Dice()) + clock(args.length));
        }

        static String clock(long millis) {
            return String.format("%1$tH", millis);
        }

        static double aim(double angle) {
            return StrictMath.sin(angle);
        }

        static double scatter() {
            return new Random(1).nextGaussian();
        }

        static double inherited(Dice dice) {
            return dice.nextGaussian();
        }

        static double byReference(double x) {
            DoubleUnaryOperator growth = StrictMath::exp;
            return growth.applyAsDouble(x);
        }

        static double allowed(double x) {
            return StrictMath.sqrt(x)
                    + Math.cos(x)
                    + new Random(1).nextInt(6)
                    + "%%t %e".formatted(x).length();
        }

        static double neverReached(double x) {
            return StrictMath.pow(x, x);
        }
    }

    @Test
    void whatWouldDifferIsRefusedWithItsLineAndAnAlternative(@TempDir Path site) {
        SiteBuilder builder = new SiteBuilder(TestSite.classPath())
                .debug(true)
                .add(new WebGame("inexact", "Inexact", Inexact.class.getName(), List.of("none")));

        assertThatThrownBy(() -> builder.build(site))
                .isInstanceOf(TickworkException.class)
                .message()
                .containsPattern(
                        "Inexact.aim\\(RefusalTest.java:\\d+\\)\n  uses java.lang.StrictMath.sin, .*\n  In step, use Trig")
                .containsPattern("Inexact.scatter\\(RefusalTest.java:\\d+\\)\n  uses java.util.Random.nextGaussian")
                .containsPattern("Inexact.inherited\\(RefusalTest.java:\\d+\\)\n  uses java.util.\\S+.nextGaussian")
                .contains("uses java.lang.StrictMath.exp", "uses the format %1$t, which browsers lack")
                .doesNotContain("allowed", "neverReached");
    }
}
