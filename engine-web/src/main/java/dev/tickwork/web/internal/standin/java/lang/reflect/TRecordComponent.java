package dev.tickwork.web.internal.standin.java.lang.reflect;

import java.lang.reflect.Field;

/** A record's component, as its field tells it. */
public final class TRecordComponent {
    private final Field field;

    public TRecordComponent(Field field) {
        this.field = field;
    }

    public String getName() {
        return field.getName();
    }

    public Class<?> getType() {
        return field.getType();
    }
}
