package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.NameIndex;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.TickworkException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, layer, tile or object, or the members of a class property. Names match in any letter
 * case. Keep their owner in a game's state, and not them.
 *
 * <pre>{@code
 * int hits = bat.properties().getInt("hits", 3);        // optional
 * MapObject door = lever.properties().get("opens").asObject(); // required
 * }</pre>
 */
public final class MapProperties {
    static final MapProperties NONE = new MapProperties(null, "", Map.of());

    private final @Nullable Place place;
    private final String owner;
    private final List<String> names;
    private final List<MapProperty> values;

    MapProperties(@Nullable Place place, String owner, Map<String, MapProperty> byName) {
        this.place = place;
        this.owner = owner;
        Map<String, MapProperty> sorted = byName.size() < 2 ? byName : new TreeMap<>(byName);
        names = List.copyOf(sorted.keySet());
        values = List.copyOf(sorted.values());
    }

    /** Returns the names in alphabetical order. */
    public List<String> names() {
        return names;
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    /** Returns a property that must be there. */
    public MapProperty get(String name) {
        MapProperty property = find(name);
        if (property != null) return property;
        NameIndex<String> known = new NameIndex<>();
        names.forEach(each -> known.add(each, each));
        throw new TickworkException(
                (place == null ? "" : place + ": ") + owner + " has no property " + Place.quote(name) + known.known());
    }

    /** Returns a property, or null if it is not there. */
    public @Nullable MapProperty find(String name) {
        MapProperty alike = null;
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).equals(name)) return values.get(i);
            if (alike == null && names.get(i).equalsIgnoreCase(name)) alike = values.get(i);
        }
        return alike;
    }

    public int getInt(String name, int fallback) {
        MapProperty property = find(name);
        return property == null ? fallback : property.asInt();
    }

    public float getFloat(String name, float fallback) {
        MapProperty property = find(name);
        return property == null ? fallback : property.asFloat();
    }

    public boolean getBoolean(String name, boolean fallback) {
        MapProperty property = find(name);
        return property == null ? fallback : property.asBoolean();
    }

    public String getString(String name, String fallback) {
        MapProperty property = find(name);
        return property == null ? fallback : property.asString();
    }

    /** Returns a colour as 0xRRGGBB, or {@code fallback} if it is absent or unset. */
    public int getColor(String name, int fallback) {
        MapProperty property = find(name);
        return property == null || property.asString().isEmpty() ? fallback : property.asColor();
    }

    public <E extends Enum<E>> E getEnum(String name, E fallback) {
        MapProperty property = find(name);
        return property == null ? fallback : property.asEnum(fallback.getDeclaringClass());
    }

    void copyInto(Map<String, MapProperty> byName) {
        for (int i = 0; i < names.size(); i++) byName.put(names.get(i), values.get(i));
    }

    void digest(Digest digest) {
        digest.add(names.size());
        for (int i = 0; i < names.size(); i++) values.get(i).digest(digest.add(names.get(i)));
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
