package dev.tickwork.assets.internal.properties;

import dev.tickwork.assets.internal.tiled.Project;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The custom class or enum that some of a map's properties have. JSON does not name the types of a class's members, so
 * such a type is known only by the way to it, until the project is asked.
 */
public final class CustomType {
    /** Of a property that has one of Tiled's own types. */
    public static final CustomType NONE = new CustomType(null, "");

    /** Whether the log has said that the project does not define it. */
    public volatile boolean reported;

    private final @Nullable CustomType owner;
    private final String nameInMap;
    private final String name;
    private final Map<String, CustomType> members = new HashMap<>(0);

    public CustomType(String name) {
        this(null, name);
    }

    private CustomType(@Nullable CustomType owner, String name) {
        this.owner = owner;
        nameInMap = owner == null ? name : "";
        this.name = TiledFiles.name(name);
    }

    /** Returns the type of a member of this class. Only the map's reader calls this. */
    public CustomType member(String member) {
        return this == NONE ? NONE : members.computeIfAbsent(member, absent -> new CustomType(this, member));
    }

    /** Returns the name that the map gives it, or the empty string. */
    public String nameInMap() {
        return nameInMap;
    }

    /** Returns its name, which is empty for one of Tiled's own types, or null if the project does not tell. */
    public @Nullable String nameIn(Project project) {
        if (owner == null) return name;
        String className = owner.nameIn(project);
        return className == null ? null : project.typeOfMember(className, name);
    }

    @Override
    public String toString() {
        return owner == null ? name : owner + "." + name;
    }
}
