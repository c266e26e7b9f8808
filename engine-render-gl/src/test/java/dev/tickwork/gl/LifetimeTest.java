package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glIsTexture;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Display;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryUtil;

class LifetimeTest {
    @TempDir
    Path folder;

    /** Returns what LWJGL's debug allocator, which the build turns on for tests, says is in use. That includes stb's. */
    private static long nativeBytes() {
        long[] total = {0};
        MemoryUtil.memReport((address, bytes, threadId, thread, trace) -> total[0] += bytes);
        return total[0];
    }

    private static long textures() {
        return IntStream.range(1, 5000).filter(name -> glIsTexture(name)).count();
    }

    @Test
    void aThousandScopeChangesLeaveTexturesAndNativeMemoryFlat() throws IOException {
        Random random = new Random(2);
        List<Image> images = IntStream.range(0, 12)
                .mapToObj(i -> Picture.opaque(
                                i == 0 ? 1100 : 1 + random.nextInt(90), 1 + random.nextInt(40), (x, y) -> i + 1)
                        .save(folder.resolve(i + ".png")))
                .toList();
        Font font =
                Font.of(Files.write(folder.resolve("f.ttf"), BlockFont.of('A')).toString());
        try (Studio studio = new Studio(folder, 16, 16)) {
            studio.draw(canvas -> canvas.text("warm", 0, 0));
            long textures = textures();
            long bytes = nativeBytes();
            for (int change = 0; change < 1000; change++) {
                int first = random.nextInt(12);
                Image unnamed = images.get(random.nextInt(12));
                studio.game.assets = change % 2 == 0 ? List.of(images.get(first), font) : List.of(images.get(first));
                studio.engine.frame();
                Picture picture = studio.draw(canvas -> {
                    canvas.sprite(images.get(first).whole(), 0, 0);
                    canvas.sprite(unnamed.whole(), 1, 0);
                    canvas.text("A", 8, 8).font(font);
                });
                assertThat(List.of(picture.rgb(0, 0), picture.rgb(1, 0), picture.rgb(8, 15)))
                        .containsExactly(first + 1, images.indexOf(unnamed) + 1, 0xFFFFFF);
            }
            studio.game.assets = List.of(images.get(0), font);
            studio.engine.frame();
            assertThat(textures()).isEqualTo(textures + 1);
            assertThat(nativeBytes()).isGreaterThan(bytes);
            studio.game.assets = List.of();
            studio.engine.frame();
            assertThat(textures()).isEqualTo(textures);
            assertThat(nativeBytes()).isEqualTo(bytes);
        }
    }

    @Test
    void aFullPageSpillsOntoAnotherWhichGoesWhenItIsEmpty() throws IOException {
        Picture.opaque(700, 710, (x, y) -> x / 8).save(folder.resolve("big.png"));
        List<Asset> copies = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            copies.add(Image.of(Files.copy(folder.resolve("big.png"), folder.resolve(i + ".png"))
                    .toString()));
        }
        try (Studio studio = new Studio(folder, 16, 16)) {
            studio.draw(canvas -> {});
            long textures = textures();
            Picture picture = studio.draw(canvas -> {
                for (int i = 0; i < 3; i++) {
                    canvas.sprite(((Image) copies.get(i)).region(699, 709, 1, 1), i, 0);
                }
            });
            assertThat(IntStream.range(0, 3).map(x -> picture.rgb(x, 0))).containsOnly(699 / 8);
            assertThat(textures()).isEqualTo(textures + 1);
            studio.game.assets = copies.subList(0, 2);
            studio.engine.frame();
            assertThat(textures()).isEqualTo(textures);
        }
    }

    @Test
    void theDisplayAndItsImagesOutliveARun() throws IOException {
        Image image = Picture.opaque(2, 2, (x, y) -> 0x123456).save(folder.resolve("once.png"));
        try (Studio studio = new Studio(folder, 2, 2)) {
            studio.draw(canvas -> canvas.sprite(image.whole(), 0, 0));
            Files.delete(folder.resolve("once.png"));
            studio.engine.view().startRun(Options.NONE);
            studio.engine.frame();
            assertThat(studio.engine.view().lastEnding().reason()).isEqualTo(Ending.Reason.LEFT);
            assertThat(studio.engine.view().find(Display.class)).isSameAs(studio.display);
            assertThat(studio.draw(canvas -> canvas.sprite(image.whole(), 0, 0)).colours())
                    .containsExactly(0x123456);
        }
    }

    @Test
    void aDrawnImageSurvivesTheChangeToATransparentPicture() {
        Image drawn = Image.of("drawn before");
        try (Studio studio = new Studio(folder, 3, 1)) {
            studio.draw(canvas -> {
                canvas.beginImage(drawn, 2, 1).clear(0x123456);
                canvas.endImage();
            });
            Picture picture = studio.finish(canvas -> {
                canvas.clear(Canvas.TRANSPARENT);
                canvas.sprite(drawn.whole(), 0, 0);
            });
            assertThat(picture.argb).containsExactly(0xFF123456, 0xFF123456, 0);
        }
    }

    @Test
    void otherKindsOfImageComeThroughDecoders() {
        Image plain = Picture.opaque(2, 1, (x, y) -> x + 1).save(folder.resolve("a.png"));
        try (Studio studio = new Studio(folder, 2, 1)) {
            Picture picture = studio.finish(canvas ->
                    canvas.sprite(Image.of(plain + MirroredImages.SUFFIX).whole(), 0, 0));
            assertThat(List.of(picture.rgb(0, 0), picture.rgb(1, 0))).containsExactly(2, 1);
        }
    }

    @Test
    void runsWorkSideBySideOnOneThreadOrSeveralAndLeaveNothingBehind() {
        new Studio(folder, 4, 4).close();
        long bytes = nativeBytes();
        Image white = Picture.opaque(4, 4, (x, y) -> 0xFFFFFF).save(folder.resolve("white.png"));
        CompletableFuture<Void> elsewhere =
                CompletableFuture.runAsync(() -> alternate(white, 100), task -> new Thread(task).start());
        alternate(white, 1);
        elsewhere.join();
        // LWJGL gives each thread a stack of 64 KB.
        assertThat(nativeBytes() - bytes).isLessThan(80_000);
    }

    private void alternate(Image white, int colour) {
        try (Studio outer = new Studio(folder, 4, 4)) {
            try (Studio inner = new Studio(folder, 3, 3)) {
                for (int frame = 0; frame < 20; frame++) {
                    int tint = colour + frame;
                    Studio studio = frame % 2 == 0 ? outer : inner;
                    assertThat(studio.draw(canvas ->
                                            canvas.sprite(white.whole(), 0, 0).color(tint))
                                    .colours())
                            .containsExactly(tint);
                }
            }
            assertThat(outer.finish(canvas -> canvas.sprite(white.whole(), 0, 0).color(colour))
                            .colours())
                    .containsExactly(colour);
        }
    }
}
