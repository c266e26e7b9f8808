package dev.tickwork.assets.internal.aseprite;

import static dev.tickwork.assets.internal.aseprite.Fixture.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.Slice;
import dev.tickwork.assets.Slice.Area;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteTest {
    record Hero(Aseprite art, Animation playing, Slice hitBox) {}

    private final Path folder;
    private int files;

    AsepriteTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Aseprite load(Fixture file) throws IOException {
        files++;
        return Aseprite.of(file.save(folder.resolve("h\u00e9ro " + files + ".ASE")));
    }

    @Test
    void pingPongDoublesNeitherEndAndASingleFrameStays() throws IOException {
        Aseprite sprite = load(new Fixture(1, 1)
                .tag("sway", 0, 2, 2, 0)
                .tag("still", 1, 1, 2, 0)
                .frames(100, 100));
        int[] expected = {1, 2, 3, 2, 1, 2, 3, 2};
        for (int tick = 0; tick < 48; tick++) {
            assertThat(sprite.indexOf(sprite.animation("sway").at(tick)) + 1).isEqualTo(expected[tick / 6]);
            assertThat(sprite.animation("still").at(tick)).isEqualTo(sprite.frame(1));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 123123123", "1, 0, 321321321", "2, 0, 123212321", "3, 0, 321232123",
        "0, 1, 123333333", "0, 2, 123123333", "1, 2, 321321111", "2, 1, 123333333",
        "2, 2, 123211111", "2, 3, 123212333", "3, 1, 321111111", "3, 2, 321233333"
    })
    void tagPlaysInItsDirectionAndStopsAfterItsRepeats(int direction, int repeat, String frames) throws IOException {
        Aseprite sprite =
                load(new Fixture(1, 1).tag("go", 1, 3, direction, repeat).frames(100, 100, 100, 100));
        assertThat(IntStream.range(0, 9)
                        .mapToObj(step ->
                                "" + sprite.indexOf(sprite.animation("go").at(6L * step)))
                        .collect(Collectors.joining()))
                .isEqualTo(frames);
    }

    @Test
    void durationsFollowTheTickRateWithoutDrift() throws IOException {
        Aseprite sprite = load(
                new Fixture(1, 1).frames(IntStream.generate(() -> 10).limit(90).toArray()));
        for (int rate : new int[] {60, 30, 144, 1000}) {
            assertThat(sprite.animation(rate).ticks()).isEqualTo(rate);
            for (int tick = 0; tick < 3 * rate; tick++) {
                int expected = Math.max(0, tick % rate * 100 / rate - 9);
                assertThat(sprite.indexOf(sprite.animation(rate).at(tick))).isEqualTo(expected);
            }
        }
    }

    @Test
    void frameWithNoDurationTakesTheHeaders() throws IOException {
        assertThat(load(new Fixture(1, 1).frames(0)).millis(1)).isEqualTo(70);
    }

    @Test
    void unknownNamesListThoseThereAre() throws IOException {
        Aseprite sprite = load(new Fixture(1, 1).tag("idle", 0, 0, 0, 0).tag("run", 0, 0, 0, 0));
        assertThatThrownBy(() -> sprite.animation("Run"))
                .isInstanceOf(TickworkException.class)
                .hasMessage(sprite.name() + ": has no tag \"Run\"; its tags are \"idle\", \"run\"");
        assertThatThrownBy(() -> sprite.slice("feet", 0)).hasMessageEndingWith("has no slice \"feet\"; it has none");
        assertThatThrownBy(() -> sprite.frame(1)).hasMessageEndingWith("no frame at index 1; its indices are 0 to 0");
        assertThatThrownBy(() -> sprite.indexOf(Sprite.of("other.png"))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void sliceKeysHoldUntilTheNext() throws IOException {
        int[] panel = {1, -1, 2, 6, 5, 1, 1, 4, 3, 3, -2};
        Fixture file = new Fixture(8, 8).slice("panel", 3, panel, new int[] {3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        Aseprite sprite = load(file.slice("box", 0, new int[] {0, 1, 2, 3, 4}).frames(100, 100, 100));
        assertThat(sprite.slices()).containsExactly("panel", "box");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(frame -> sprite.slice("panel", frame).isHidden()))
                .containsExactly(true, false, false, true);
        assertThat(sprite.slice("panel", 2)).isEqualTo(new Slice(new Area(-1, 2, 6, 5), new Area(1, 1, 4, 3), 3, -2));
        assertThat(sprite.slice("box", 3)).isEqualTo(new Slice(new Area(1, 2, 3, 4), new Area(0, 0, 3, 4), 0, 0));
        assertThat(sprite.region("panel", 1)).isEqualTo(sprite.frame(1).image().region(8, 2, 5, 5));
        assertThatThrownBy(() -> sprite.region("panel", 3)).hasMessageContaining("covers none of the frame");
    }

    @Test
    void lookingUpAnimationsAndSlicesMakesNoGarbage() throws IOException {
        Fixture file = new Fixture(1, 1).slice("box", 0, new int[] {0, 0, 0, 1, 1});
        for (int i = 0; i < 200; i++) file.tag("tag" + i, 0, 1, 2, 0);
        Aseprite sprite = load(file.frames(100));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        int widths = 0;
        for (int round = 0; round < 3; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 1000; tick++) {
                Sprite frame =
                        sprite.animation("tag199", tick % 2 == 0 ? 60 : 240).at(tick);
                widths += sprite.slice("box", sprite.indexOf(frame)).bounds().width();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(widths).isEqualTo(3000);
        assertThat(least).isZero();
    }

    @Test
    void fingerprintIgnoresPaintButNotWhatAStepCanRead() throws IOException {
        long plain = load(new Fixture(1, 1).layer().cel(0, RED)).fingerprint();
        assertThat(load(new Fixture(1, 1).layer().layer().cel(1, BLUE)).fingerprint())
                .isEqualTo(plain);
        assertThat(plain).as("stored in replays").isEqualTo(0x03F451C740902A32L);
        assertThat(Stream.of(
                                new Fixture(1, 1),
                                new Fixture(2, 1),
                                new Fixture(1, 1).frames(100),
                                new Fixture(1, 1).frames(101),
                                new Fixture(1, 1).tag("a", 0, 0, 0, 0),
                                new Fixture(1, 1).tag("b", 0, 0, 0, 0),
                                new Fixture(1, 1).tag("a", 0, 0, 1, 0),
                                new Fixture(1, 1).tag("a", 0, 0, 0, 1),
                                new Fixture(1, 1).slice("a", 0, new int[] {0, 0, 0, 1, 1}),
                                new Fixture(1, 1).slice("a", 0, new int[] {0, 1, 0, 1, 1}),
                                new Fixture(1, 1).slice("a", 2, new int[] {0, 1, 0, 1, 1, 0, 1}))
                        .map(file -> file.read().outline().fingerprint()))
                .doesNotHaveDuplicates();
    }

    @Test
    void stateHoldsTheHandleByName() throws IOException {
        Aseprite sprite = load(
                new Fixture(1, 1).slice("box", 0, new int[] {0, 0, 0, 1, 1}).frames(100));
        States states = new States(StateTypes.of(Hero.class));
        Hero hero = new Hero(sprite, sprite.animation(), sprite.slice("box", 0));
        Hero revived = states.fromBytes(states.toBytes(hero), Hero.class);
        assertThat(revived.art()).isSameAs(sprite);
        assertThat(revived.playing().at(6)).isEqualTo(sprite.frame(1));
        assertThat(revived.hitBox()).isEqualTo(hero.hitBox());
    }

    @Test
    void fileIsReadAtFirstUseAndOnlyThen() throws IOException {
        Path path = folder.resolve("late.aseprite");
        Aseprite sprite = Aseprite.of(path.toString());
        assertThat(sprite.parts()).hasSize(1);
        assertThatThrownBy(sprite::width).hasMessage(path + ": not found");
        new Fixture(5, 1).save(path);
        assertThat(sprite.parts()).containsExactly(sprite.frame(0).image());
        Files.delete(path);
        assertThat(Aseprite.of(path.toString()).width()).isEqualTo(5);
    }

    @Test
    void simulationNeverInflatesPixels() throws IOException {
        Fixture file = new Fixture(1, 1)
                .layer()
                .chunk(0x2005, celStart(0, 0, 0, 255, 2, 0).u16(1, 1).zeros(20));
        Aseprite sprite = load(file);
        assertThat(sprite.animation().ticks()).isEqualTo(6);
        assertThatThrownBy(() -> Pictures.of(sprite.frame(0))).hasMessageContaining("is damaged");
    }

    @Test
    void repaintedFileFillsTheSpritesTheGameAlreadyHolds() throws IOException {
        Aseprite sprite = load(new Fixture(1, 1).layer().cel(0, RED).frames(100).cel(0, GREEN));
        Sprite second = sprite.frame(1);
        long fingerprint = sprite.fingerprint();
        assertThat(Pictures.of(second)).containsExactly(GREEN);
        String image = second.image().name();
        assertThat(Pictures.decoderOf(image).sources(image)).containsExactly(sprite.name());

        new Fixture(2, 2)
                .layer()
                .cel(0, RED, RED)
                .frames(50)
                .cel(0, BLUE, WHITE)
                .frames(50)
                .save(Path.of(sprite.name()));
        assertThat(Pictures.of(second)).containsExactly(BLUE);
        assertThat(sprite.fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void eachOfManyFramesKeepsItsOwnPixelsAndTheBareNameIsTheFirst() throws IOException {
        Fixture file = new Fixture(1, 1).layer().cel(0, BLUE);
        for (int frame = 1; frame < 40; frame++) file.frames(100).cel(0, BLUE + frame);
        Aseprite sprite = load(file);
        for (int frame = 0; frame < 40; frame++) {
            assertThat(Pictures.of(sprite.frame(frame))).containsExactly(BLUE + frame);
        }
        assertThat(Pictures.of(Sprite.of(sprite.name()))).containsExactly(BLUE);
    }
}
