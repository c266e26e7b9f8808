package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.Added;
import dev.tickwork.memory.RenamedFrom;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the engine's state types to the fields that released replays hashed. */
class StateFieldsTest {
    @Test
    void everyFieldThatAReleasedTypeGainsIsMarkedAsAdded() throws IOException, ClassNotFoundException {
        Properties classes = new Properties();
        for (URL list : Collections.list(getClass().getClassLoader().getResources("META-INF/tickwork/state-types"))) {
            try (InputStream in = list.openStream()) {
                classes.load(in);
            }
        }
        List<String> released = Files.readAllLines(Path.of("src/test/resources/state-fields.txt"));
        assertThat(released).anyMatch(line -> line.startsWith("Body "));
        for (String line : released) {
            if (line.startsWith("#")) continue;
            List<String> words = List.of(line.split(" "));
            assertThat(classes).containsKey(words.get(0));
            assertThat(alwaysHashed(Class.forName(classes.getProperty(words.get(0)))))
                    .as("the fields of %s; a new one must be @Added or transient", words.get(0))
                    .containsExactlyInAnyOrderElementsOf(words.subList(1, words.size()));
        }
    }

    static final class Planted {
        int first;

        @RenamedFrom("before")
        String after = "";

        @Added
        int marked;

        transient int cache;
        long forgotten;
    }

    @Test
    void anUnmarkedFieldIsNoticed() {
        assertThat(alwaysHashed(Planted.class)).containsExactlyInAnyOrder("first:int", "before", "forgotten:long");
    }

    private static List<String> alwaysHashed(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .filter(field -> Stream.of(field.getAnnotations())
                        .noneMatch(mark -> mark.annotationType().getSimpleName().equals("Added")))
                .map(field -> oldestName(field) + (field.getType().isPrimitive() ? ":" + field.getType() : ""))
                .toList();
    }

    private static String oldestName(Field field) {
        RenamedFrom renamed = field.getAnnotation(RenamedFrom.class);
        return renamed == null ? field.getName() : renamed.value()[0];
    }
}
