package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.json.Repeats;
import dev.tickwork.core.TickworkException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Recasts Tiled's XML in the layout of its JSON, so that one reader serves both. Unknown elements are skipped. */
final class TmxReader {
    private final String file;
    private final int linesBefore;
    private final Repeats repeats = new Repeats();
    private int values;
    private int gids;

    /** An element whose children are still being read. */
    private final class Element {
        final String name;
        final int line;
        final Map<String, Json> members = new LinkedHashMap<>();
        final Map<String, List<Json>> arrays = new LinkedHashMap<>(0);
        final StringBuilder text = new StringBuilder(0);
        final IntStream.Builder tiles = IntStream.builder();

        Element(String name, int line) {
            this.name = name;
            this.line = line;
        }

        void put(String key, Object value) {
            members.put(key, new Json(file, line, key, value));
        }

        Json get(String key) {
            return members.getOrDefault(key, new Json(file, line, key, null));
        }

        List<Json> array(String key) {
            return arrays.computeIfAbsent(key, absent -> new ArrayList<>());
        }

        Json json() {
            arrays.forEach((key, elements) -> members.put(key, Json.array(file, line, key, elements)));
            return Json.object(file, line, name, members);
        }
    }

    private TmxReader(String file, int linesBefore) {
        this.file = file;
        this.linesBefore = linesBefore;
    }

    /** Parses from {@code start}, since XML allows not even a blank line before its declaration. */
    static Json parse(String file, String text, int start) {
        int linesBefore = (int) text.chars().limit(start).filter(c -> c == '\n').count();
        return new TmxReader(file, linesBefore).document(text.substring(start));
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        // These differ between JDKs and count every &amp;. With no DTD there is no entity that could expand.
        for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
            factory.setProperty("jdk.xml." + limit, "0");
        }
        return factory;
    }

    private Json document(String text) {
        try {
            XMLStreamReader xml = factory().createXMLStreamReader(new StringReader(text));
            while (xml.getEventType() != XMLStreamConstants.START_ELEMENT) xml.next();
            Element root = element(xml, 0);
            while (xml.hasNext()) xml.next();
            root.put("type", root.name);
            if (root.name.equals("map")) root.array("layers");
            return root.json();
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
            String advice = cause.contains("not declared") ? " Entities from a DOCTYPE are never read." : "";
            throw error(lineOf(e.getLocation()), "is not valid XML: " + cause + advice);
        } catch (MissingResourceException e) {
            // The JDK lacks the message for some faults in a DOCTYPE.
            throw error(1, "is not valid XML: its DOCTYPE is malformed");
        }
    }

    private Element element(XMLStreamReader xml, int depth) throws XMLStreamException {
        Element element = new Element(xml.getLocalName().toLowerCase(Locale.ROOT), lineOf(xml.getLocation()));
        if (depth > Json.MAX_DEPTH) throw error(element.line, "is nested deeper than the limit of " + Json.MAX_DEPTH);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            element.put(
                    xml.getAttributeLocalName(i).toLowerCase(Locale.ROOT).intern(),
                    repeats.shared(xml.getAttributeValue(i)));
        }
        boolean holdsTiles = element.name.equals("data") || element.name.equals("chunk");
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                element.text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                Element child = element(xml, depth + 1);
                if (holdsTiles && child.name.equals("tile")) {
                    if (++gids > Cells.MAX_CELLS) throw error(child.line, Cells.TOO_MANY);
                    element.tiles.add(
                            child.get("gid").isMissing() ? 0 : child.get("gid").unsignedInt());
                } else {
                    count(1 + child.members.size(), child.line);
                    adopt(element, child);
                }
            }
        }
        if (holdsTiles) {
            int[] tiles = element.tiles.build().toArray();
            element.put("data", tiles.length > 0 ? tiles : element.text.toString());
        }
        return element;
    }

    private void adopt(Element parent, Element child) {
        switch (child.name) {
            case "layer", "imagelayer", "group" -> addLayer(parent, child);
            case "objectgroup" -> {
                if (parent.name.equals("tile")) parent.members.put("objectgroup", child.json());
                else addLayer(parent, child);
            }
            case "tileset", "object" -> {
                if (parent.name.equals("template")) parent.members.put(child.name, child.json());
                else parent.array(child.name + "s").add(child.json());
            }
            case "tile", "chunk", "frame", "item" ->
                parent.array(child.name + "s").add(withValue(child).json());
            case "property" -> parent.array("properties").add(withValue(child).json());
            case "properties" -> parent.array("properties").addAll(child.array("properties"));
            case "animation" -> parent.array("animation").addAll(child.array("frames"));
            case "tileoffset", "grid" -> parent.members.put(child.name, child.json());
            case "data" -> {
                if (parent.name.equals("image"))
                    throw error(child.line, "embedded images are not read: save it as a file");
                parent.members.putAll(child.members);
                parent.arrays.putAll(child.arrays);
            }
            case "image" -> {
                parent.members.put("image", child.get("source"));
                parent.members.put("imagewidth", child.get("width"));
                parent.members.put("imageheight", child.get("height"));
                parent.members.put("transparentcolor", child.get("trans"));
            }
            case "ellipse", "point", "capsule" -> parent.put(child.name, true);
            case "polygon", "polyline" -> addPoints(child.get("points"), parent.array(child.name));
            case "text" -> {
                child.put("text", child.text.toString());
                parent.members.put("text", child.json());
            }
            default -> {}
        }
    }

    private static void addLayer(Element parent, Element layer) {
        layer.put("type", layer.name.equals("layer") ? "tilelayer" : layer.name);
        parent.array("layers").add(layer.json());
    }

    /** A property's value is an attribute, or its text, or its members, or its items. */
    private Element withValue(Element element) {
        if (!element.name.equals("property") && !element.name.equals("item")) return element;
        String type = TiledFiles.word(element.get("type"), "");
        if (type.equals("class") || type.equals("list")) {
            List<Json> parts = element.array(type.equals("class") ? "properties" : "items");
            element.members.put("value", Json.array(file, element.line, "value", parts));
        } else if (element.get("value").isMissing()) {
            element.put("value", element.text.toString());
        }
        return element;
    }

    private void addPoints(Json points, List<Json> into) {
        int line = points.place().line();
        String text = points.text("").strip();
        count(3 * (int) text.chars().filter(c -> c == ',').count(), line);
        if (text.isEmpty()) return;
        for (String point : text.split("\\s+", Json.MAX_VALUES)) {
            int comma = point.indexOf(',');
            if (comma < 0) throw points.expected("pairs such as \"0,0 16,8\"");
            Json x = new Json(file, line, "points", repeats.shared(point.substring(0, comma)));
            Json y = new Json(file, line, "points", repeats.shared(point.substring(comma + 1)));
            into.add(Json.object(file, line, "points", Map.of("x", x, "y", y)));
        }
    }

    private void count(int more, int line) {
        values += more;
        if (values > Json.MAX_VALUES) throw error(line, "holds more than the limit of " + Json.MAX_VALUES + " values");
    }

    private int lineOf(@Nullable Location location) {
        return linesBefore + (location == null ? 1 : Math.max(1, location.getLineNumber()));
    }

    private TickworkException error(int line, String cause) {
        return new Place(file, line).error(cause);
    }
}
