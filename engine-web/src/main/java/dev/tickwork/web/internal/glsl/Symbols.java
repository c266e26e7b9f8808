package dev.tickwork.web.internal.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that a shader has declared so far. */
final class Symbols {
    record Variable(String type, boolean isConstant) {}

    record Signature(String result, List<String> parameters) {}

    /** Each struct's fields and their types, in order. */
    final Map<String, Map<String, String>> structs = new HashMap<>();

    private final Map<String, List<Signature>> functions = new HashMap<>();
    private final List<Map<String, Variable>> scopes = new ArrayList<>();

    Symbols() {
        openScope();
        declare("true", "bool", true);
        declare("false", "bool", true);
        declare("gl_FragCoord", "vec4", false);
        declare("pixel", new Signature("vec4", List.of("vec2")));
        declare("spriteSize", new Signature("vec2", List.of()));
    }

    void openScope() {
        scopes.add(new HashMap<>());
    }

    void closeScope() {
        scopes.remove(scopes.size() - 1);
    }

    boolean isGlobal() {
        return scopes.size() == 1;
    }

    void declare(String name, String type, boolean isConstant) {
        scopes.get(scopes.size() - 1).put(name, new Variable(type, isConstant));
    }

    void declare(String name, Signature signature) {
        functions.computeIfAbsent(name, key -> new ArrayList<>()).add(signature);
    }

    Variable variable(String name) {
        for (int i = scopes.size() - 1; i >= 0; i--) {
            Variable found = scopes.get(i).get(name);
            if (found != null) return found;
        }
        return new Variable(Types.UNKNOWN, true);
    }

    boolean isType(String name) {
        return Types.isBuiltIn(name) || structs.containsKey(name);
    }

    /** Returns the function that takes these types as they are, or else one that takes them as floats, or null. */
    @Nullable
    Signature function(String name, List<String> arguments) {
        Signature converting = null;
        for (Signature candidate : functions.getOrDefault(name, List.of())) {
            if (candidate.parameters().equals(arguments)) return candidate;
            boolean fits = candidate.parameters().size() == arguments.size();
            for (int i = 0; fits && i < arguments.size(); i++) {
                fits = converts(arguments.get(i), candidate.parameters().get(i));
            }
            if (fits) converting = candidate;
        }
        return converting;
    }

    private static boolean converts(String from, String to) {
        return from.equals(to)
                || from.equals(Types.UNKNOWN)
                || (Types.isWhole(from) && to.equals(Types.of("float", Types.sizeOf(from))));
    }
}
