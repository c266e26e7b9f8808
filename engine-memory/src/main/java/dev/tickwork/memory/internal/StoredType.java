package dev.tickwork.memory.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class as bytes describe it, which may not be how it is now. */
final class StoredType {
    /** A stored field, and its place among its object's stored cells or references. */
    record StoredField(String name, @Nullable Primitive primitive, int offset) {}

    final String name;
    final int form;
    final List<StoredField> fields = new ArrayList<>();
    final List<String> refNames = new ArrayList<>();
    int cellCount;
    int version;

    StoredType(String name, int form) {
        this.name = name;
        this.form = form;
    }

    void addField(String fieldName, @Nullable Primitive primitive) {
        fields.add(new StoredField(fieldName, primitive, primitive == null ? refNames.size() : cellCount));
        if (primitive == null) refNames.add(fieldName);
        else cellCount += primitive.cells();
    }
}
