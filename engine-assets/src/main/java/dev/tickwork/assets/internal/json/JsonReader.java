package dev.tickwork.assets.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds a {@link Json} tree within its limits. Comments and trailing commas, as left by hand edits, are accepted. */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Assets.MAX_BYTES)
                    .build())
            .build();

    private final String file;
    private final JsonParser parser;
    private final Repeats repeats = new Repeats();
    private int values;
    private int numbers;

    private JsonReader(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static Json parse(String file, String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonReader(file, parser).document();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Json document() throws IOException {
        try {
            if (parser.nextToken() == null) throw new TickworkException(file + ": is empty");
            Json document = value("", 0);
            if (parser.nextToken() != null) throw error("there is more after the end of the JSON document");
            return document;
        } catch (JsonEOFException e) {
            throw error("the file ends in the middle of its JSON");
        } catch (JsonProcessingException e) {
            // Jackson's asides speak of its own settings.
            throw error("is not valid JSON: "
                    + e.getOriginalMessage().replaceAll("(?s)(: enable `| \\([^()]*(\\[Source|`)).*", ""));
        }
    }

    private Json value(String key, int depth) throws IOException {
        if (depth > Json.MAX_DEPTH) throw error("is nested deeper than the limit of " + Json.MAX_DEPTH);
        countValues(1);
        int line = parser.currentTokenLocation().getLineNr();
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(key, line, depth);
            case START_ARRAY -> array(key, line, depth);
            case VALUE_STRING -> new Json(file, line, key, repeats.shared(parser.getText()));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                new Json(file, line, key, repeats.shared(parser.getDoubleValue()));
            case VALUE_TRUE, VALUE_FALSE -> new Json(file, line, key, parser.getBooleanValue());
            default -> new Json(file, line, key, null);
        };
    }

    private Json object(String key, int line, int depth) throws IOException {
        Map<String, Json> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            parser.nextToken();
            // Aseprite repeats a frame's key when the chosen file-name format has no frame number.
            boolean repeatedFrame = key.equals("frames") && members.containsKey(name);
            members.put(repeatedFrame ? name + " again " + members.size() : name, value(name, depth + 1));
        }
        return Json.object(file, line, key, members);
    }

    private Json array(String key, int line, int depth) throws IOException {
        int[] packed = new int[8];
        int count = 0;
        while (parser.nextToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                && parser.getLongValue() >>> 32 == 0) {
            if (++numbers > Json.MAX_NUMBERS)
                throw error("holds more than the limit of " + Json.MAX_NUMBERS + " numbers");
            if (count == packed.length) packed = Arrays.copyOf(packed, 2 * count);
            packed[count++] = (int) parser.getLongValue();
        }
        Json leading = new Json(file, line, key, Arrays.copyOf(packed, count));
        if (parser.currentToken() == JsonToken.END_ARRAY) return leading;
        countValues(count);
        List<Json> elements = new ArrayList<>(leading.elements());
        do {
            elements.add(value(key, depth + 1));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return Json.array(file, line, key, elements);
    }

    private void countValues(int more) {
        values += more;
        if (values > Json.MAX_VALUES) throw error("holds more than the limit of " + Json.MAX_VALUES + " values");
    }

    private TickworkException error(String cause) {
        return new Place(file, parser.currentLocation().getLineNr()).error(cause);
    }
}
