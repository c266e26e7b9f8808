package dev.tickwork.lobby.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.match.spi.HubAddress;
import java.nio.charset.StandardCharsets;
import org.slf4j.LoggerFactory;

/** Keeps the address of the hub that the player entered. The file has two lines: its format, then the address. */
final class HubFile {
    static final String NAME = "hub.txt";
    private static final String FORMAT = "tickwork hub 1";
    private static final int MAX_BYTES = 4096;

    private HubFile() {}

    /** Returns the address, or "" if there is none. A file that cannot be used is left as it is, with a warning. */
    static String read(Storage storage) {
        try {
            byte[] bytes = storage.read(NAME, MAX_BYTES);
            if (bytes == null) return "";
            String text = Assets.decodeText(bytes).strip();
            int end = text.indexOf('\n');
            if (end < 0 || !text.substring(0, end).strip().equals(FORMAT)) {
                throw new TickworkException("expected the line \"" + FORMAT + "\", and then an address");
            }
            return HubAddress.parse(text.substring(end)).toString();
        } catch (TickworkException e) {
            LoggerFactory.getLogger(HubFile.class).warn("{} is ignored: {}", NAME, e.getMessage());
            return "";
        }
    }

    /** Stores an address, or forgets it if it is empty. Play goes on if that fails. */
    static void write(Storage storage, String address) {
        try {
            if (address.isEmpty()) {
                storage.delete(NAME);
            } else {
                storage.write(NAME, (FORMAT + "\n" + address + "\n").getBytes(StandardCharsets.UTF_8));
            }
        } catch (TickworkException e) {
            LoggerFactory.getLogger(HubFile.class).warn("The hub's address was not saved: {}", e.getMessage());
        }
    }
}
