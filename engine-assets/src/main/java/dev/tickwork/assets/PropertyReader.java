package dev.tickwork.assets;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.properties.CustomType;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads custom properties: a list of name, type and value, or a bare object as in class values and before Tiled 1.2. */
final class PropertyReader {
    /** The most properties in a map, counting inherited ones and items of lists. */
    private static final int MAX_PROPERTIES = Json.MAX_VALUES;

    private static final MathContext DIGITS = new MathContext(15);
    private static final Pattern NUMBER = Pattern.compile("\\s*+[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?\\s*+");

    private final MapData data;
    private final Map<String, CustomType> customTypes = new HashMap<>(Map.of("", CustomType.NONE));
    private long count;

    PropertyReader(MapData data) {
        this.data = data;
    }

    /** Reads the properties of what messages call {@code owner}. They override {@code inherited}, as do later ones. */
    MapProperties read(Json properties, String owner, MapProperties... inherited) {
        return read(properties, owner, CustomType.NONE, inherited);
    }

    private MapProperties read(Json properties, String owner, CustomType ownerType, MapProperties... inherited) {
        Map<String, MapProperty> byName = new HashMap<>();
        for (MapProperties each : inherited) {
            spend(properties, each.names().size());
            each.copyInto(byName);
        }
        if (properties.isArray()) {
            for (Json property : properties.elements()) {
                String name = TiledFiles.name(property.get("name"));
                byName.put(name, typed(name, property));
            }
        } else {
            properties
                    .members()
                    .forEach((name, value) -> byName.put(name, value(name, "", ownerType.member(name), value)));
        }
        return new MapProperties(properties.place(), owner, byName);
    }

    private MapProperty typed(String name, Json property) {
        String type = TiledFiles.word(property.get("type"), "");
        CustomType custom =
                customTypes.computeIfAbsent(property.get("propertytype").text(""), CustomType::new);
        return value(name, type, custom, property.get("value"));
    }

    private MapProperty value(String name, String type, CustomType custom, Json value) {
        spend(value, 1);
        Place place = value.place();
        if (type.equals("class") || value.isObject()) {
            MapProperties members = read(value, "property " + Place.quote(name), custom);
            return new MapProperty(data, place, name, custom, null, false, Double.NaN, members, null);
        }
        if (type.equals("list") || value.isArray()) {
            List<MapProperty> items = new ArrayList<>();
            for (Json item : value.elements()) {
                items.add(item.has("value") ? typed(name, item) : value(name, "", CustomType.NONE, item));
            }
            return new MapProperty(data, place, name, custom, null, false, Double.NaN, null, List.copyOf(items));
        }
        String text = textOf(name, type, value);
        double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        boolean isText = value.isText() && !type.equals("int");
        return new MapProperty(data, place, name, custom, text, isText, number, null, null);
    }

    /** Spells numbers and booleans one way, so that a map has the same fingerprint as XML and as JSON. */
    private static String textOf(String name, String type, Json value) {
        boolean blank = value.isMissing() || (value.isText() && value.text().isBlank());
        Json named =
                value.isText() ? new Json(value.place().file(), value.place().line(), name, value.text()) : value;
        if (type.equals("bool") || value.isBoolean()) return String.valueOf(!blank && named.bool(false));
        if (type.equals("int") || type.equals("float") || type.equals("object") || (!blank && !value.isText())) {
            // Not Double.toString, whose digits differ between JDKs.
            return new BigDecimal(blank ? 0 : named.number(), DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.text("");
    }

    private void spend(Json where, int more) {
        count += more;
        if (count > MAX_PROPERTIES)
            throw where.error("the map has more than the limit of " + MAX_PROPERTIES + " properties");
    }
}
