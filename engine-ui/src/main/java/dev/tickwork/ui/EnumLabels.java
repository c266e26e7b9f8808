package dev.tickwork.ui;

import dev.tickwork.ui.internal.settings.Rebinder;
import java.util.List;

/** An enum's constants and their labels, kept because asking for either makes garbage. */
record EnumLabels(List<Enum<?>> constants, List<String> names) {
    static EnumLabels of(Class<? extends Enum<?>> type) {
        List<Enum<?>> constants = List.<Enum<?>>of(type.getEnumConstants());
        return new EnumLabels(
                constants, constants.stream().map(Rebinder::nameOf).toList());
    }
}
