package dev.tickwork.samples.inspect;

import static dev.tickwork.samples.inspect.Inspector.printable;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.assets.Slice;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Wiring;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Describes an Aseprite file or sheet, and draws its first frame as a game would. */
final class AsepriteInspector implements Inspector {
    private static final Pattern SHEET_KEYS =
            Pattern.compile("\"frames\"\\s*:\\s*[\\[{]|\"frameTags\"|\"spriteSourceSize\"");
    private static final Pattern TILED_KEYS =
            Pattern.compile("\"(tile(width|height|sets|dversion)|compressionlevel|infinite)\"");

    private record Portrait(Sprite frame) implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            canvas.clear(Canvas.TRANSPARENT);
            canvas.sprite(frame, 0, 0);
        }
    }

    @Override
    public String kind() {
        return "an Aseprite file or sheet";
    }

    @Override
    public boolean accepts(Path file, Start start) {
        if (!isSheet(file)) {
            boolean magic = start.bytes.length >= 6 && start.bytes[4] == (byte) 0xE0 && start.bytes[5] == (byte) 0xA5;
            return magic || endsWith(file, ".aseprite") || endsWith(file, ".ase");
        }
        return SHEET_KEYS.matcher(start.text).find()
                && !TILED_KEYS.matcher(start.text).find();
    }

    @Override
    public String inspect(Request request, PrintStream out) {
        Aseprite sprite = Aseprite.of(request.file().toAbsolutePath().toString());
        checkPixels(sprite.frame(0), isSheet(request.file()));
        for (String tag : sprite.tags()) {
            int first = sprite.indexOf(sprite.animation(tag).at(0)) + 1;
            out.println(
                    "tag " + printable(tag) + ": " + sprite.animation(tag, 1000).ticks() + " ms from frame " + first);
        }
        for (String slice : sprite.slices()) {
            out.println("slice " + printable(slice) + ": " + describe(sprite.slice(slice, 0)));
        }
        for (int i = 0; request.list() && i < sprite.frameCount(); i++) {
            out.println("frame " + (i + 1) + ": " + sprite.millis(i) + " ms");
        }
        Path png = request.png();
        if (png != null) {
            draw(sprite.frame(0), png);
        }
        long totalMs = IntStream.range(0, sprite.frameCount())
                .mapToLong(sprite::millis)
                .sum();
        return "width=" + sprite.width() + " height=" + sprite.height() + " frames=" + sprite.frameCount() + " tags="
                + sprite.tags().size() + " totalMs=" + totalMs;
    }

    /** The handle never looks at pixels, so a damaged cel or a sheet's missing image would otherwise pass. */
    private static void checkPixels(Sprite frame, boolean isSheet) {
        String image = frame.image().name();
        for (ImageDecoder decoder : decoders(frame)) {
            if (decoder.accepts(image) && isSheet) {
                decoder.sources(image);
            } else if (decoder.accepts(image)) {
                decoder.decode(image, plain -> {
                    throw new IllegalStateException("Only a sheet uses another image, such as " + plain);
                });
            }
        }
    }

    private static List<ImageDecoder> decoders(Sprite frame) {
        try (Engine engine = Tickwork.game("Inspect", () -> new Portrait(frame)).start("--headless")) {
            return Objects.requireNonNull(engine.view().find(Wiring.class)).all(ImageDecoder.class);
        }
    }

    private static void draw(Sprite frame, Path png) {
        try (Engine engine = Tickwork.game("Inspect", () -> new Portrait(frame))
                .size(frame.width(), frame.height())
                .start("--headless", "--screenshot=" + png.toAbsolutePath())) {
            engine.finish();
        }
    }

    private static String describe(Slice slice) {
        Slice.Area bounds = slice.bounds();
        return slice.isHidden()
                ? "hidden in frame 1"
                : bounds.width() + "x" + bounds.height() + " at (" + bounds.x() + ", " + bounds.y() + ")";
    }

    private static boolean isSheet(Path file) {
        return endsWith(file, ".json");
    }

    private static boolean endsWith(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
