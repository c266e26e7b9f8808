package dev.tickwork.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DestinationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' cfh-345 '                                                    | CFH345 | ''
            room=CFH345                                                    | CFH345 | ''
            cfh345@hub.example:7777/BKey                                   | CFH345 | hub.example:7777/BKey
            https://a.example/maze/?hub=hub.example%3A7%2FBK&room=cfh345#x | CFH345 | hub.example:7/BK
            https://a.example/?x=1&room=CFH345                             | CFH345 | ''
            https://a.example/?join=b.example:7/BK                         | ''     | b.example:7/BK
            https://a.example/?room=C&hub=%zz                              | C      | %zz
            https://a.example/?                                            | ''     | ''
            server=b.example:7/BK                                          | ''     | b.example:7/BK
            [::1]:7777                                                     | ''     | [::1]:7777
            192.168.1.5                                                    | ''     | 192.168.1.5
            """)
    void readsWhatAFriendMaySend(String typed, String code, String address) {
        assertThat(Destination.of(typed)).isEqualTo(new Destination(code, address));
    }

    @Test
    void anyTextGivesACodeThatIsTidy() {
        Random random = new Random(1);
        List<String> pieces = List.of("?", "#", "&", "@", "=", "%", "room", "hub", "join", ":", " ", "é", "c-3");
        for (int i = 0; i < 5000; i++) {
            String typed = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            assertThat(Destination.of(typed).code()).as(typed).doesNotContain(" ", "-", "c");
        }
    }
}
