package dev.tickwork.web.internal.glsl;

import java.util.List;
import java.util.Locale;

/** Facts about GLSL's types, which go by their names. An array's is its element's with {@code []} after it. */
final class Types {
    static final String UNKNOWN = "?";
    static final String ARRAY = "[]";

    private static final List<String> SCALARS = List.of("float", "int", "uint", "bool");
    private static final List<String> VECTORS = List.of("vec", "ivec", "uvec", "bvec");

    private Types() {}

    static boolean isBuiltIn(String name) {
        return name.equals("void") || !scalarOf(name).equals(UNKNOWN);
    }

    static boolean isMatrix(String type) {
        return type.startsWith("mat") && type.matches("mat[2-4](x[2-4])?");
    }

    /** Returns what a scalar, a vector or a matrix is made of. */
    static String scalarOf(String type) {
        if (SCALARS.contains(type)) return type;
        if (isMatrix(type)) return "float";
        return sizeOf(type) > 1 ? SCALARS.get(VECTORS.indexOf(type.substring(0, type.length() - 1))) : UNKNOWN;
    }

    /** Returns a vector's length, or else 1. */
    static int sizeOf(String type) {
        int last = type.length() - 1;
        boolean vector = last > 0 && VECTORS.contains(type.substring(0, last)) && "234".indexOf(type.charAt(last)) >= 0;
        return vector ? type.charAt(last) - '0' : 1;
    }

    static String of(String scalar, int size) {
        return size == 1 || !SCALARS.contains(scalar) ? scalar : VECTORS.get(SCALARS.indexOf(scalar)) + size;
    }

    static boolean isFloats(String type) {
        return scalarOf(type).equals("float");
    }

    static boolean isWhole(String type) {
        return scalarOf(type).endsWith("int");
    }

    static String ofNumber(String literal) {
        String text = literal.toLowerCase(Locale.ROOT);
        if (text.endsWith("u")) return "uint";
        return !text.startsWith("0x") && (text.contains(".") || text.contains("e")) ? "float" : "int";
    }

    /** Returns what an index gives. */
    static String elementOf(String type) {
        if (type.endsWith(ARRAY)) return type.substring(0, type.length() - ARRAY.length());
        return isMatrix(type) ? "vec" + type.charAt(type.length() - 1) : scalarOf(type);
    }

    /** Returns the type of a sum or a product of two values that are made of the same scalar. */
    static String ofArithmetic(String left, String right) {
        if (isMatrix(left) && sizeOf(right) > 1) return elementOf(left);
        if (isMatrix(right) && sizeOf(left) > 1) return "vec" + right.charAt(3);
        if (left.equals(UNKNOWN) || right.equals(UNKNOWN)) return UNKNOWN;
        return SCALARS.contains(left) ? right : left;
    }
}
