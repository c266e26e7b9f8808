package dev.tickwork.samples.web.bits;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The Java expression that makes an operand of each type, by the type's simple name. */
final class Arguments {
    static final Map<String, String> USUAL = table(Map.of(), """
            boolean Boolean: o.aBoolean()
            byte Byte: o.aByte()
            short Short: o.aShort()
            char Character: o.aChar()
            int Integer: o.anInt()
            long Long: o.aLong()
            float Float: o.aFloat()
            double Double: o.aDouble()
            String CharSequence: o.aString()
            StringBuilder: o.watch(new StringBuilder(o.aString()))
            Object: o.element()
            Object[]: o.objects()
            boolean[]: o.booleans()
            byte[]: o.bytes()
            short[]: o.shorts()
            char[]: o.chars()
            int[]: o.ints()
            long[]: o.longs()
            float[]: o.floats()
            double[]: o.doubles()
            Collection: o.aCollection()
            List: o.aList()
            Map: o.aMap()
            BitSet: o.aBitSet()
            Comparator: o.aComparator()
            Predicate: o.aPredicate()
            Function UnaryOperator: o.aFunction()
            BiFunction: o.aBiFunction()
            Consumer: o.aConsumer()
            BiConsumer: o.watch(new LinkedHashMap<>())::put
            Supplier: () -> 77
            Random: new Random(o.aLong())
            Locale: Locale.ROOT
            IntPredicate LongPredicate DoublePredicate: x -> x < 8
            IntUnaryOperator LongUnaryOperator DoubleUnaryOperator: x -> x * 3
            IntBinaryOperator LongBinaryOperator DoubleBinaryOperator: (x, y) -> x * 3 - y
            IntToDoubleFunction LongToDoubleFunction: x -> x / 10.0
            ToIntFunction ToLongFunction: x -> Objects.hashCode(x) / 2
            ToDoubleFunction: x -> Objects.hashCode(x) / 10.0
            BinaryOperator: (x, y) -> x + "," + y
            Vector2f Vector2fc: o.watch(new Vector2f(o.component(), o.component()))
            Vector2d Vector2dc: o.watch(new Vector2d(o.aDouble(), o.anOrdinaryDouble()))
            Vector2i Vector2ic: o.watch(new Vector2i(o.anInt(), o.anInt()))
            Vector3f Vector3fc: o.watch(new Vector3f(o.component(), o.component(), o.component()))
            Quaternionf Quaternionfc: o.watch(new Quaternionf(o.component(), o.component(), o.component(), o.component()))
            Matrix2f Matrix2fc: o.watch(new Matrix2f(o.component(), o.component(), o.component(), o.component()))
            Matrix3x2f Matrix3x2fc: o.watch(new Matrix3x2f(o.component(), o.component(), o.component(), o.component(), 3, 4))
            """);

    /** For methods whose whole numbers are indexes and counts. */
    static final Map<String, String> INDEXED = table(USUAL, "int: o.index()");

    private Arguments() {}

    static String of(String type) {
        return Objects.requireNonNull(USUAL.get(type), type);
    }

    /** Returns a table with some entries changed. Each line gives types, a colon, and their expression or nothing. */
    static Map<String, String> table(Map<String, String> base, String lines) {
        Map<String, String> table = new HashMap<>(base);
        lines.lines().map(line -> line.split(":", 2)).forEach(entry -> {
            for (String type : entry[0].split(" ")) {
                if (entry[1].isBlank()) table.remove(type);
                else table.put(type, entry[1].strip());
            }
        });
        return table;
    }
}
