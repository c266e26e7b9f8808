package dev.tickwork.ui.dialogue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes sheets for the tests, each under a new name. */
final class Sheets {
    static final String HEADER = "id,speaker,portrait,line,responses,next,if,set\n";
    static final String KEEPER = HEADER + """
            1,Zoé,,The lamp is out. Seen any oil?,Here it is.,2,has_oil,lamp_lit !has_oil
            ,,,,Not yet.,3,,
            ,,,,Goodbye.,-1,,
            2,Zoé,,Light at last!,,-1,,
            3,Zoé,,Try the cellar.,,,,asked
            """;

    private Sheets() {}

    static Dialogue write(Path folder, String text) {
        return write(folder, text.getBytes(StandardCharsets.UTF_8));
    }

    static Dialogue write(Path folder, byte[] bytes) {
        try {
            return Dialogue.of(Files.write(Files.createTempFile(folder, "a sheet", ".csv"), bytes)
                    .toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
