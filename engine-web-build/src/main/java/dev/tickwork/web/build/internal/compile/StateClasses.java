package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.internal.state.BuildTables;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.ValueType;

/**
 * The classes that the engine may have to copy or reset. A game names its state's packages only as it runs, so all its
 * classes count. So do the engine's state types, the classes of their fields, and whatever any of those extends. Only the
 * ones that the game reaches add to its code.
 */
final class StateClasses {
    static final String HANDLE = "dev.tickwork.memory.Handle";
    private static final String CONTAINER = "dev.tickwork.memory.Container";
    private static final String JOML_VALUE = "org\\.joml\\.(Vector[234][fdi]|Quaternion[fd]|Matrix(2|3x2|3|4)[fd])";

    private final ClassReaderSource classes;
    private final Set<String> gameClasses;
    private final Set<String> names = new HashSet<>();

    StateClasses(ClassPath classPath, ClassReaderSource classes) {
        this.classes = classes;
        gameClasses = classPath.gameClasses();
        for (String line : ClassPath.linesOf(classPath.findInGame(BuildTables.STATE_TYPES))) {
            addWithParts(line.substring(line.indexOf('=') + 1).strip());
        }
    }

    private void addWithParts(@Nullable String name) {
        if (name == null || name.startsWith("java.") || !names.add(name)) return;
        ClassReader type = classes.get(name);
        if (type == null) return;
        addWithParts(type.getParent());
        if (is(HANDLE, name) || is(CONTAINER, name)) return;
        for (FieldReader field : type.getFields()) {
            ValueType held = field.getType();
            while (held instanceof ValueType.Array array) held = array.getItemType();
            if (!field.hasModifier(ElementModifier.STATIC) && held instanceof ValueType.Object object) {
                addWithParts(object.getClassName());
            }
        }
    }

    boolean contains(String name) {
        return gameClasses.contains(name) || names.contains(name) || name.matches(JOML_VALUE) || isExtensible(name);
    }

    /** A game's class may extend it. */
    private boolean isExtensible(String name) {
        if (!name.startsWith("dev.tickwork.") || name.contains(".internal.")) return false;
        ClassReader type = classes.get(name);
        return type != null
                && type.getLevel() == AccessLevel.PUBLIC
                && !type.hasModifier(ElementModifier.FINAL)
                && !type.hasModifier(ElementModifier.INTERFACE)
                && !is("java.lang.Throwable", name)
                && !name.contains(".spi.");
    }

    boolean is(String supertype, String name) {
        return classes.isSuperType(supertype, name).orElse(false);
    }
}
