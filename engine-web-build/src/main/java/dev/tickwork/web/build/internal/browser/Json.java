package dev.tickwork.web.build.internal.browser;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON as maps, lists, strings, numbers, booleans and null. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(256 << 20).build())
            .build();

    private Json() {}

    public static @Nullable Object parse(String text) {
        try (JsonParser in = FACTORY.createParser(text)) {
            in.nextToken();
            return read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object read(JsonParser in) throws IOException {
        switch (in.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> map = new LinkedHashMap<>();
                for (String key; (key = in.nextFieldName()) != null; ) {
                    in.nextToken();
                    map.put(key, read(in));
                }
                return map;
            }
            case START_ARRAY -> {
                List<@Nullable Object> list = new ArrayList<>();
                while (in.nextToken() != JsonToken.END_ARRAY) list.add(read(in));
                return list;
            }
            default -> {
                JsonToken token = in.currentToken();
                if (token.isNumeric()) return in.getNumberValue();
                if (token.isBoolean()) return in.getBooleanValue();
                return token == JsonToken.VALUE_NULL ? null : in.getText();
            }
        }
    }

    public static String write(Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (Object element : list) write(element, out);
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }

    /** Follows keys down through nested objects, and returns null where one is absent. */
    public static @Nullable Object at(@Nullable Object value, String... keys) {
        Object found = value;
        for (String key : keys) found = found instanceof Map<?, ?> map ? map.get(key) : null;
        return found;
    }
}
