package dev.tickwork.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Options;
import org.junit.jupiter.api.Test;

class MatchOptionsTest {
    private static final MatchOptions HOST = MatchOptions.host(0);

    @Test
    void aHostAndAPortMakeAnAddress() {
        assertThat(MatchOptions.join("den", 7777).build().get(MatchOptions.JOIN))
                .isEqualTo("den:7777");
        assertThat(MatchOptions.join("::1", 7777).build().get(MatchOptions.JOIN))
                .isEqualTo("[::1]:7777");
        assertThat(MatchOptions.join("[::1]", 7777).build().get(MatchOptions.JOIN))
                .isEqualTo("[::1]:7777");
    }

    @Test
    void aDescriptionCanBeSharedSinceItNeverChanges() {
        assertThat(HOST.players(4).build().get(Options.PLAYERS)).isEqualTo(4);
        assertThat(HOST.build().given()).containsExactly(MatchOptions.HOST);
    }

    @Test
    void aPasswordIsNotPrinted() {
        Options options = HOST.password(" open sesame\n").build();
        assertThat(options.get(MatchOptions.PASSWORD).text()).isEqualTo("open sesame");
        assertThat(options.toString()).doesNotContain("sesame");
    }

    @Test
    void aValueOutOfRangeIsRefusedAtOnce() {
        assertThatThrownBy(() -> MatchOptions.serve(70_000)).hasMessageEndingWith("from 0 to 65535");
        assertThatThrownBy(() -> HOST.name(" ")).hasMessageEndingWith("expected 1 to 24 characters");
        assertThatThrownBy(() -> HOST.name("x".repeat(25))).hasMessageEndingWith("expected 1 to 24 characters");
        assertThatThrownBy(() -> HOST.inputDelay(31)).hasMessageEndingWith("from 0 to 30");
        assertThatThrownBy(() -> HOST.password(" ")).hasMessageStartingWith("A password cannot be blank");
    }
}
