package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "libnetty_quiche42_linux_x86_64.so",
                "libnetty_quiche42_linux_aarch_64.so",
                "libnetty_quiche42_osx_x86_64.jnilib",
                "libnetty_quiche42_osx_aarch_64.jnilib",
                "netty_quiche42_windows_x86_64.dll"
            })
    void quicComesAlongForEveryPlatform(String library) {
        assertThat(ClassLoader.getSystemResource("META-INF/native/" + library)).isNotNull();
    }
}
