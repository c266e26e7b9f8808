package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.core.TickworkException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The custom types of the Tiled project that a map belongs to. A map itself holds only their names. */
public final class Project {
    /** An enum. One that {@code isFlags} gives its values the bits of a number in turn, and any other counts them. */
    public record EnumType(List<String> values, boolean isFlags) {}

    // Empty where two projects in one folder disagree.
    private final Map<String, Optional<EnumType>> enums = new HashMap<>();
    private final Map<String, Optional<Map<String, String>>> classes = new HashMap<>();

    private Project() {}

    /** Reads the projects of the nearest folder that has any, from the map's own upward. There may be none. */
    public static Project of(String map) {
        Project project = new Project();
        for (String file : ProjectFiles.near(map)) {
            try {
                Json.read(file).get("propertyTypes").elements().forEach(project::add);
            } catch (TickworkException e) {
                // The map is whole without it, and each number that then cannot be told is reported in turn.
                LoggerFactory.getLogger(Project.class).warn("{}; its types are not used for {}", e.getMessage(), map);
            }
        }
        return project;
    }

    public @Nullable EnumType enumType(String name) {
        return enums.getOrDefault(name, Optional.empty()).orElse(null);
    }

    /** Returns the custom type of a class's member: empty for a built-in type, and null if it is not known. */
    public @Nullable String typeOfMember(String className, String member) {
        Optional<Map<String, String>> members = classes.getOrDefault(className, Optional.empty());
        return members.isPresent() ? members.get().get(member) : null;
    }

    private void add(Json type) {
        String name = TiledFiles.name(type.get("name"));
        if (TiledFiles.word(type.get("type"), "enum").equals("class")) {
            Map<String, String> members = new HashMap<>();
            for (Json member : type.get("members").elements()) {
                members.put(TiledFiles.name(member.get("name")), TiledFiles.name(member.get("propertyType")));
            }
            define(classes, name, members);
        } else {
            List<String> values =
                    type.get("values").elements().stream().map(TiledFiles::name).toList();
            define(enums, name, new EnumType(values, type.get("valuesAsFlags").bool(false)));
        }
    }

    private static <T> void define(Map<String, Optional<T>> types, String name, T type) {
        types.merge(name, Optional.of(type), (one, other) -> one.equals(other) ? one : Optional.empty());
    }
}
