package dev.tickwork.ui.internal.dialogue;

import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.ui.internal.sheet.Row;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Finds the pictures that a sheet names. A missing one is only a warning, since writers and servers have no art. */
final class Portraits {
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int PNG_WIDTH_AT = 16;
    private static final int PNG_HEIGHT_AT = 20;

    private Portraits() {}

    static @Nullable Sprite find(String sheet, Row row) {
        String written = row.get(DialogueColumn.PORTRAIT).replace('\\', '/');
        if (written.equalsIgnoreCase("none")) return null;
        // The bare name serves a path from the writer's own disk, and the last place is where Pangolengine keeps art.
        String bare = written.substring(written.lastIndexOf('/') + 1);
        List<String> tried = Stream.of(written, bare, "../textures/" + bare)
                .map(path -> Assets.resolve(sheet, path))
                .distinct()
                .toList();
        for (String name : tried) {
            if (Assets.current().exists(name)) return sized(name);
        }
        LoggerFactory.getLogger(Portraits.class)
                .warn(
                        "{}:{}: {}: image {} not found (tried {})",
                        sheet,
                        row.fileLine,
                        row.place(DialogueColumn.PORTRAIT),
                        written,
                        String.join(" and ", tried));
        return null;
    }

    /** A canvas does not tell an image's size, which keeping its proportions takes. Other formats are drawn square. */
    private static Sprite sized(String name) {
        ByteBuffer file = ByteBuffer.wrap(Assets.current().read(name));
        boolean png = file.limit() >= PNG_HEIGHT_AT + Integer.BYTES && file.getLong(0) == PNG_SIGNATURE;
        int width = png ? file.getInt(PNG_WIDTH_AT) : 0;
        int height = png ? file.getInt(PNG_HEIGHT_AT) : 0;
        return width > 0 && height > 0 ? Image.of(name).region(0, 0, width, height) : Sprite.of(name);
    }
}
