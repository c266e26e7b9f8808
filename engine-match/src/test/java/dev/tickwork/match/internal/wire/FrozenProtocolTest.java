package dev.tickwork.match.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds protocol 2 to the bytes that were recorded when it was settled. The file is never written again. */
class FrozenProtocolTest {
    private static final Path FILE = Path.of("src/test/frozen/protocol-2.txt");
    private static final HexFormat HEX = HexFormat.of();

    private static List<byte[]> recorded(String kind) throws IOException {
        return Files.readAllLines(FILE).stream()
                .filter(line -> line.startsWith(kind + " "))
                .map(line -> HEX.parseHex(line.substring(line.lastIndexOf(' ') + 1)))
                .toList();
    }

    private static void assertFrozen(List<Message> messages, List<byte[]> recorded, Function<byte[], Message> decoder) {
        assertThat(messages.stream().map(Encoder::encode)).containsExactlyElementsOf(recorded);
        assertThat(recorded.stream().map(decoder).toList())
                .usingRecursiveComparison()
                .isEqualTo(messages);
    }

    @Test
    void everyMessageHasItsRecordedBytes() throws IOException {
        assertFrozen(WireTest.requestsOfVersion2(), recorded("member"), Decoder::request);
        assertFrozen(WireTest.repliesOfVersion2(), recorded("room"), Decoder::reply);
    }

    @Test
    void everyKindOfMessageIsRecorded() {
        assertThat(Stream.concat(WireTest.requestsOfVersion2().stream(), WireTest.repliesOfVersion2().stream())
                        .<Class<?>>map(Object::getClass))
                .contains(Version2.class.getPermittedSubclasses());
    }
}
