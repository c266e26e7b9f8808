package dev.tickwork.core.internal.text;

import dev.tickwork.core.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;

/** The engine's own texts, which are read when the first one is wanted. */
public final class EngineTexts {
    /** Starts each of their keys. */
    static final String PREFIX = "tickwork.";

    public static final Map<String, String> ALL = read();

    private EngineTexts() {}

    private static Map<String, String> read() {
        Properties file = new Properties();
        try (InputStream in = Texts.class.getResourceAsStream("english.properties")) {
            file.load(Objects.requireNonNull(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> texts = new TreeMap<>();
        file.forEach((key, text) -> texts.put((String) key, (String) text));
        return Collections.unmodifiableMap(texts);
    }
}
