package dev.tickwork.input;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Numbers all controls from 0, so that what is known of them fits in arrays. The numbers are never stored. */
final class Controls {
    static final List<Control> ALL = Stream.<Control[]>of(Key.values(), Mouse.values(), Pad.values())
            .flatMap(Stream::of)
            .toList();
    static final int COUNT = ALL.size();
    static final int FIRST_MOUSE = Key.values().length;
    static final int FIRST_PAD = FIRST_MOUSE + Mouse.values().length;

    private Controls() {}

    @SuppressWarnings("EnumOrdinal")
    static int index(Control control) {
        if (control instanceof Key key) {
            return key.ordinal();
        }
        if (control instanceof Mouse mouse) {
            return FIRST_MOUSE + mouse.ordinal();
        }
        return FIRST_PAD + ((Pad) control).ordinal();
    }

    static Control parse(String id) {
        String wanted = id.strip().toLowerCase(Locale.ROOT);
        for (Control control : ALL) {
            if (control.id().equals(wanted)) {
                return control;
            }
        }
        throw new IllegalArgumentException(
                "unknown control \"" + id + "\": expected a name such as key.space, mouse.left or pad.a");
    }
}
