package dev.tickwork.samples.web.bits;

import static dev.tickwork.samples.web.bits.Arguments.INDEXED;
import static dev.tickwork.samples.web.bits.Arguments.USUAL;
import static dev.tickwork.samples.web.bits.Arguments.table;
import static dev.tickwork.samples.web.bits.Operation.NUMERIC;
import static dev.tickwork.samples.web.bits.Operation.STRUCTURAL;

import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.web.bits.cases.Language;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Matrix2f;
import org.joml.Matrix3x2f;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector2i;
import org.joml.Vector3f;

/**
 * Every public method of the classes that a step commonly uses, found by reflection so that none is forgotten. Left out
 * are those that a web build refuses, those that the determinism check forbids, those whose result Java leaves open, and
 * those that take a type for which {@link Arguments} has no operand.
 */
final class Library {
    private static final String FORBIDDEN_MATH =
            "random|a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot";
    private static final String LEFT_OPEN =
            "getClass|notify.*|wait|spliterator|parallel.*|isParallel|unordered|findAny|capacity|describeConstable";

    private final List<Operation> all = new ArrayList<>();
    private final BiPredicate<Class<?>, Method> builds;

    private Library(BiPredicate<Class<?>, Method> builds) {
        this.builds = builds;
    }

    /** Takes the test of whether a web build accepts a method. */
    static List<Operation> all(BiPredicate<Class<?>, Method> builds) {
        Library library = new Library(builds);
        library.statics(Language.class, USUAL, NUMERIC, "");
        library.numbers();
        library.text();
        library.engineMaths();
        library.lists();
        library.sets();
        library.maps();
        library.utilities();
        library.state();
        return library.all;
    }

    private void numbers() {
        for (Class<?> type : List.of(Math.class, StrictMath.class)) statics(type, USUAL, NUMERIC, FORBIDDEN_MATH);
        for (String type : List.of("Float", "Double")) {
            // The product and the addend nearly cancel, which is where a fused result differs most.
            String a = type.toLowerCase(Locale.ROOT) + " a = o.anOrdinary" + type + "(), b = o.anOrdinary" + type;
            all.add(new Operation(
                    "Math.fma(a, b, -a * b) of " + type, NUMERIC, a + "(); return Math.fma(a, b, -a * b);"));
        }
        Map<String, String> numerals = table(USUAL, "String: o.numeral()\nCharSequence:");
        for (Class<?> box :
                List.of(Boolean.class, Byte.class, Short.class, Integer.class, Long.class, Float.class, Double.class)) {
            boolean fractional = box == Float.class || box == Double.class;
            String apart = "get(Boolean|Integer|Long)" + (fractional ? "|toString" : "");
            statics(box, box == Boolean.class ? USUAL : numerals, NUMERIC, apart);
            String name = box.getSimpleName();
            methods(name, box, Arguments.of(name), table(USUAL, "Object: " + Arguments.of(name)), NUMERIC, apart);
        }
        for (String parse : List.of("Integer.parseInt", "Long.parseLong", "Byte.parseByte", "Short.parseShort")) {
            add(parse + " in a radix", NUMERIC, parse + "(o.numeral(), o.radix())");
        }
        add("Integer.toString in a radix", NUMERIC, "Integer.toString(o.anInt(), o.radix())");
        add("Long.toString in a radix", NUMERIC, "Long.toString(o.aLong(), o.radix())");
        add("Float.toString", 4 * NUMERIC, "Shortest.of(o.aFloat())");
        add("Double.toString", 4 * NUMERIC, "Shortest.of(o.aDouble())");
        add("Float.toString, ordinary", 4 * NUMERIC, "Float.toString(o.anOrdinaryFloat())");
        add("Double.toString, ordinary", 4 * NUMERIC, "Double.toString(o.anOrdinaryDouble())");
        methods("Random", Random.class, "new Random(o.aLong())", INDEXED, 400, "ints|longs|doubles|hashCode|toString");
    }

    private void text() {
        Map<String, String> text = table(
                INDEXED, "float: o.anOrdinaryFloat()\ndouble: o.anOrdinaryDouble()\nFunction:\nbyte[]:\nObject[]:");
        String patterns = "matches|split|replaceAll|replaceFirst";
        Map<String, String> letters = table(USUAL, "char: o.eachChar()\nint: (int) o.eachChar()\nchar[] CharSequence:");
        statics(
                Character.class,
                letters,
                600,
                "getName|codePointOf|getDirectionality|isMirrored|highSurrogate|toCodePoint");
        add("Character.digit in a radix", NUMERIC, "Character.digit(o.eachChar(), o.radix())");
        add("Character.forDigit in a radix", NUMERIC, "Character.forDigit(o.index() * 4, o.radix())");
        methods("Character", Character.class, "o.aChar()", USUAL, 300, "");
        statics(String.class, text, 300, "");
        methods("String", String.class, "o.aString()", text, 600, "getBytes|compareToIgnoreCase|" + patterns);
        add("String.compareToIgnoreCase", 600, "Integer.signum(o.aString().compareToIgnoreCase(o.aString()))");
        add("Collectors.joining", 300, "Stream.of(o.aString(), o.aString()).collect(Collectors.joining(o.aString()))");
        methods("StringBuilder", StringBuilder.class, Arguments.of("StringBuilder"), text, 300, "hashCode");
        String pattern =
                "o.oneOf(\",\", \"\", \" \", \"a\", \"b*\", \"[ab]+\", \"\\\\s+\", \"\\\\d\", \"(a)(b)?\", \".\", \"\\\\w+\", \"^a|c$\")";
        // Only the JVM finds an empty match between the halves of a surrogate pair.
        String plain = "o.aString().replace(\"\\ud83d\\ude00\", \"\")";
        add("String.split", 900, plain + ".split(" + pattern + ", o.index())");
        add("String.matches", 900, "o.aString().matches(" + pattern + ")");
        add("String.replaceAll", 900, plain + ".replaceAll(" + pattern + ", \"<$0>\")");
        add("String.replaceFirst", 900, "o.aString().replaceFirst(" + pattern + ", \"x\")");
        add("String.getBytes(UTF_8)", 300, "o.aString().getBytes(java.nio.charset.StandardCharsets.UTF_8)");
        add("String.join", 100, "String.join(o.aString(), o.aString(), o.aString())");
        format("o.anInt()", "%d %5d %-5d| %05d %+d %,d %x %08X %o %s %(d");
        format("o.aLong()", "%d %,d %016x %s");
        format("o.anOrdinaryFloat()", "%f %.0f %.1f %.2f %6.2f %-8.1f| %08.3f %+.1f %,.2f %s");
        format("o.anOrdinaryDouble()", "%f %.0f %.1f %.2f %.12f %,.2f %(.1f %e %.0e %+12.2E %g %.1g %,.8G");
        format("(double) o.aByte() / o.aByte()", "%f %.0f %.1f %.2f %+.1f %08.1f %(09.1e %.2G");
        format("o.aString()", "%s %S %6s %-6s| %.2s %b 100%%");
        format("o.aChar()", "%c %3c %s");
    }

    private void format(String operand, String formats) {
        for (String format : formats.split(" ")) {
            add(
                    "String.format " + format + " of " + operand,
                    300,
                    "String.format(Locale.ROOT, \"" + format + "\", " + operand + ")");
        }
    }

    private void engineMaths() {
        statics(Maths.class, USUAL, NUMERIC, "");
        statics(Trig.class, USUAL, NUMERIC, "");
        for (Ease ease : Ease.values()) {
            add("Ease." + ease, 200, "dev.tickwork.math.Ease." + ease + ".apply(o.anOrdinaryFloat() / 1000)");
        }
        methods("Rng", Rng.class, "new dev.tickwork.math.Rng(o.aLong())", USUAL, 400, "hashCode|toString");
        // JOML's angles call Math.sin, and its text follows the desktop's locale.
        String inexact = "(?i).*(rotat|angle|slerp|euler|axis|integrate|look).*|.*Address|toString|clone";
        for (Class<?> type : List.of(
                Vector2f.class,
                Vector2d.class,
                Vector2i.class,
                Vector3f.class,
                Quaternionf.class,
                Matrix2f.class,
                Matrix3x2f.class)) {
            Map<String, String> operands = table(USUAL, "float[] double[] int[] Quaternionfc[]:");
            methods(type.getSimpleName(), type, Arguments.of(type.getSimpleName()), operands, 60, inexact);
        }
    }

    private void lists() {
        String arrayList = "o.filled(new ArrayList<>(), true)";
        String linkedList = "o.filled(new LinkedList<>(), true)";
        list("ArrayList", ArrayList.class, arrayList);
        list("LinkedList", LinkedList.class, linkedList);
        list("ArrayList.subList", List.class, "o.partOf(" + arrayList + ")");
        list("LinkedList.subList", List.class, "o.partOf(" + linkedList + ")");
        list("List.of", List.class, "o.watch(List.of(o.elements()))");
        list("List.of()", List.class, "List.of()");
        list("List.of(a)", List.class, "List.of(o.element())");
        list("List.of(a, b)", List.class, "List.of(o.element(), o.element())");
        list("List.of.subList", List.class, "o.partOf(o.watch(List.of(o.elements())))");
        list("List.copyOf", List.class, "List.copyOf(" + arrayList + ")");
        list("Stream.toList", List.class, arrayList + ".stream().toList()");
        list("emptyList", List.class, "Collections.emptyList()");
        list("singletonList", List.class, "Collections.singletonList(o.element())");
        list("Arrays.asList", List.class, "Arrays.asList(o.objects())");
        collection("ArrayDeque", ArrayDeque.class, "o.filled(new ArrayDeque<>(), false)");
        collection("PriorityQueue", Queue.class, "o.filled(new PriorityQueue<>(o.aComparator()), false)");
        for (String type :
                List.of("ArrayList", "LinkedList", "ArrayDeque", "LinkedHashSet", "TreeSet", "PriorityQueue")) {
            add("new " + type + "(Collection)", STRUCTURAL, "new " + type + "<>(" + arrayList + ")");
        }
        for (String type : List.of("ArrayList", "LinkedList", "LinkedHashSet")) {
            String loop = "Walks.removingBehindALoop(o.filled(new " + type + "<>(), false), o.low())";
            add(type + ": removing inside a for loop", 400, loop);
        }
    }

    private void sets() {
        collection("LinkedHashSet", Set.class, "o.filled(new LinkedHashSet<>(), true)");
        collection("EnumSet", Set.class, "o.ofEnums().filled((Set) EnumSet.noneOf(Suit.class), false)");
        String suit = "(Suit) o.ofEnums().element()";
        add("EnumSet.range", STRUCTURAL, "EnumSet.range(" + suit + ", " + suit + ")");
        add("EnumSet.complementOf", STRUCTURAL, "EnumSet.complementOf(EnumSet.of(" + suit + ", " + suit + "))");
        add("EnumSet.copyOf", STRUCTURAL, "EnumSet.copyOf((Collection) o.ofEnums().aCollection())");
        add(
                "EnumSet of many",
                STRUCTURAL,
                "EnumSet.complementOf(EnumSet.range(Wide.values()[o.bitIndex() / 3], Wide.values()[o.bitIndex() / 3]))");
        for (String change : List.of("addAll", "removeAll", "retainAll", "containsAll", "equals")) {
            String set = "o.ofEnums().filled((Set) EnumSet.noneOf(Suit.class), false)";
            add("EnumSet." + change + "(EnumSet)", STRUCTURAL, set + "." + change + "(" + set + ")");
        }
        String tree = "o.filled(new TreeSet<>(), false)";
        collection("TreeSet", NavigableSet.class, tree);
        collection("TreeSet(comparator)", NavigableSet.class, "o.filled(new TreeSet<>(o.aComparator()), false)");
        collection("TreeSet.descendingSet", NavigableSet.class, tree + ".descendingSet()");
        collection(
                "TreeSet.subSet", NavigableSet.class, tree + ".subSet(o.low(), o.aBoolean(), o.high(), o.aBoolean())");
        methods("BitSet", BitSet.class, "o.aBitSet()", table(USUAL, "int: o.bitIndex()"), 400, "size");
        statics(BitSet.class, USUAL, STRUCTURAL, "");
    }

    private void maps() {
        String tree = "o.filled(new TreeMap<>(), false)";
        String part = tree + ".subMap(o.low(), o.aBoolean(), o.high(), o.aBoolean())";
        map("LinkedHashMap", Map.class, "o.filled(new LinkedHashMap<>(), true)", true);
        map("LinkedHashMap(accessOrder)", Map.class, "o.filled(new LinkedHashMap<>(2, 0.75f, true), true)", false);
        map("EnumMap", Map.class, "o.ofEnums().filled((Map) new EnumMap<>(Suit.class), false)", true);
        map("TreeMap", NavigableMap.class, tree, true);
        map("TreeMap(comparator)", NavigableMap.class, "o.filled(new TreeMap<>(o.aComparator()), false)", false);
        map("TreeMap.descendingMap", NavigableMap.class, tree + ".descendingMap()", false);
        map("TreeMap.subMap", NavigableMap.class, part, true);
        map("TreeMap.subMap.descendingMap", NavigableMap.class, part + ".descendingMap()", false);
        for (String type : List.of("LinkedHashMap", "TreeMap")) {
            add("new " + type + "(Map)", STRUCTURAL, "new " + type + "<>(o.aMap())");
        }
    }

    private void utilities() {
        // The order of a search among equal or unsorted elements is left open.
        statics(Arrays.class, INDEXED, 200, "binarySearch|toString");
        for (String array : List.of("o.ints()", "o.objects()", "o.chars()", "new float[] {o.anOrdinaryFloat(), 1}")) {
            add("Arrays.toString of " + array, 100, "Arrays.toString(" + array + ")");
        }
        add(
                "Arrays.binarySearch(int[])",
                400,
                "Arrays.binarySearch(IntStream.of(o.ints()).sorted().toArray(), o.anInt())");
        add(
                "Arrays.binarySearch(double[])",
                400,
                "Arrays.binarySearch(DoubleStream.of(o.doubles()).sorted().toArray(), o.aDouble())");
        add(
                "Collections.binarySearch",
                400,
                "Collections.binarySearch((List) o.aList().stream().sorted().toList(), o.low())");
        statics(
                Collections.class,
                table(INDEXED, "Map:"),
                200,
                "binarySearch|shuffle|(empty)?[eE]numeration|emptyEnumeration");
        add(
                "Collections.shuffle(List, Random)",
                200,
                "{ List list = o.aList(); Collections.shuffle(list, new Random(o.aLong())); return list; }");
        statics(Objects.class, INDEXED, 200, "");
        all.add(
                new Operation(
                        "System.arraycopy",
                        900,
                        "int[] a = o.ints(); System.arraycopy(a, o.index(), o.aBoolean() ? a : o.ints(), o.index(), o.index()); return a;"));
        Map<String, String> streamed = table(INDEXED, "long: (long) o.index()");
        String open = "hashCode|toString|flatMap.*|mapMulti.*|close|generate|iterate|builder";
        methods("Stream", Stream.class, "o.aList().stream()", streamed, STRUCTURAL, open);
        methods("IntStream", IntStream.class, "IntStream.of(o.ints())", streamed, STRUCTURAL, open);
        methods("LongStream", LongStream.class, "LongStream.of(o.longs())", streamed, STRUCTURAL, open);
        methods("DoubleStream", DoubleStream.class, "DoubleStream.of(o.ordinaryDoubles())", streamed, STRUCTURAL, open);
        statics(IntStream.class, streamed, STRUCTURAL, open);
        methods(
                "Optional",
                Optional.class,
                "Optional.ofNullable(o.element())",
                USUAL,
                60,
                "flatMap|or|orElseThrow|toString");
        for (String collector : List.of(
                "toList()",
                "counting()",
                "summingInt(x -> (int) x)",
                "averagingInt(x -> (int) x)",
                "summingDouble(x -> (int) x / 10.0)",
                "averagingDouble(x -> (int) x / 10.0)",
                "summarizingDouble(x -> (int) x / 10.0)",
                "maxBy(o.aComparator())",
                "minBy(o.aComparator())",
                "partitioningBy(o.aPredicate())",
                "groupingBy(x -> (int) x / 3, TreeMap::new, Collectors.toList())",
                "mapping(String::valueOf, Collectors.joining(\",\", \"<\", \">\"))")) {
            add("Collectors." + collector, STRUCTURAL, "o.aList().stream().collect(Collectors." + collector + ")");
        }
        for (String order : List.of(
                "Comparator.comparingDouble(x -> (int) x % 3)",
                "Comparator.comparingInt(x -> (int) x / 3).reversed()",
                "Comparator.comparing(x -> (int) x / 4).thenComparing(o.aComparator())",
                "Comparator.nullsLast(o.aComparator())",
                "(Comparator) Comparator.reverseOrder()")) {
            add("sorted by " + order, STRUCTURAL, "o.aList().stream().sorted(" + order + ")");
        }
    }

    private void state() {
        String list = "o.filled(new ArrayList<>(), true)";
        String tree = "o.filled(new TreeSet<>(), false)";
        for (String value : List.of(
                list,
                "o.filled(new LinkedList<>(), true)",
                "o.filled(new ArrayDeque<>(), false)",
                "o.filled(new LinkedHashSet<>(), true)",
                "o.filled(new LinkedHashMap<>(), true)",
                "o.filled(new LinkedHashMap<>(2, 0.75f, true), true)",
                tree,
                tree + ".headSet(o.high())",
                tree + ".descendingSet()",
                "o.filled(new TreeMap<>(), false)",
                "o.filled(new TreeMap<>((Comparator) Comparator.reverseOrder()), false)",
                "o.ofEnums().filled((Set) EnumSet.noneOf(Suit.class), false)",
                "o.ofEnums().filled((Map) new EnumMap<>(Suit.class), false)",
                "List.of(o.elements())",
                "List.of()",
                "List.of(o.low())",
                "o.partOf(List.of(o.elements()))",
                list + ".stream().toList()",
                "Collections.emptyList()",
                "Collections.singletonList(o.element())",
                "o.aBitSet()",
                Arguments.of("StringBuilder"),
                Arguments.of("Vector2f"),
                Arguments.of("Matrix3x2f"),
                "o.floats()",
                "new Object[] {o.aByte(), o.aShort(), o.aChar(), o.aLong(), o.aFloat(), o.aDouble(), o.aString(), o.aBoolean()}")) {
            add("saving " + value, 40, "Saved.andLoaded(" + value + ")");
        }
        // A map's turned objects are state, and they are placed with StrictMath.cos.
        add(
                "a map's rectangle, turned by a whole angle",
                2 * NUMERIC,
                "{ float[] p = {0, 0, 16, 0, 16, 16, 0, 48}; " + Outlines.class.getName()
                        + ".rotate(p, o.choice(1441) / 2.0 - 360, 0, 0); return p; }");
    }

    private void list(String name, Class<?> type, String receiver) {
        collection(name, type, receiver);
        add(name + ".listIterator, walked", STRUCTURAL, "Walks.bothWays(((List) " + receiver + ").listIterator(), o)");
    }

    private void collection(String name, Class<?> type, String receiver) {
        boolean byIdentity = !List.class.isAssignableFrom(type) && !Set.class.isAssignableFrom(type);
        boolean ofEnums = receiver.contains("ofEnums");
        methods(name, type, receiver, INDEXED, STRUCTURAL, byIdentity || ofEnums ? "hashCode" : "");
        String typed = "((" + type.getName() + ") " + receiver + ")";
        add(name + ".iterator, walked", STRUCTURAL, "Walks.removing(" + typed + ".iterator(), o)");
        if (Deque.class.isAssignableFrom(type) || type == NavigableSet.class) {
            add(
                    name + ".descendingIterator, walked",
                    STRUCTURAL,
                    "Walks.removing(" + typed + ".descendingIterator(), o)");
        }
        if (type.isInterface()) add(name + ".toString()", STRUCTURAL, typed + ".toString()");
        if (!byIdentity) {
            String copy = List.class.isAssignableFrom(type) ? "ArrayList" : "LinkedHashSet";
            add(
                    name + " equals its copy",
                    STRUCTURAL,
                    "{ Collection c = " + typed + ", copy = new " + copy
                            + "(c); return c.equals(copy) + \" \" + copy.equals(c); }");
        }
    }

    private void map(String name, Class<?> type, String receiver, boolean withViews) {
        // Which of two faults a view's merge reports is left open.
        String skipped = receiver.contains("ofEnums") ? "hashCode" : receiver.contains("subMap") ? "merge" : "";
        methods(name, type, receiver, INDEXED, STRUCTURAL, skipped);
        add(name + ": setting entries' values", STRUCTURAL, "Walks.settingValues(" + receiver + ")");
        add(name + ".entrySet, walked", STRUCTURAL, "Walks.removing(" + receiver + ".entrySet().iterator(), o)");
        add(name + ".toString()", STRUCTURAL, receiver + ".toString()");
        add(
                name + " equals its copy",
                STRUCTURAL,
                "{ Map m = " + receiver
                        + ", copy = new LinkedHashMap(m); return m.equals(copy) + \" \" + copy.equals(m); }");
        if (!withViews) return;
        collection(name + ".keySet", Set.class, receiver + ".keySet()");
        collection(name + ".values", Collection.class, receiver + ".values()");
        for (String use : List.of("contains", "remove")) {
            add(
                    name + ".entrySet." + use,
                    400,
                    receiver + ".entrySet()." + use + "(new AbstractMap.SimpleEntry<>(o.key(), o.element()))");
        }
    }

    /** Takes an expression, or a block that returns. */
    private void add(String name, int cases, String code) {
        all.add(code.startsWith("{") ? new Operation(name, cases, code) : Operation.of(name, cases, code));
    }

    private void statics(Class<?> type, Map<String, String> operands, int cases, String skipped) {
        calls(type.getSimpleName(), type, type.getName(), true, operands, cases, skipped);
    }

    private void methods(
            String name, Class<?> type, String receiver, Map<String, String> operands, int cases, String skipped) {
        calls(name, type, "((" + type.getName() + ") " + receiver + ")", false, operands, cases, skipped);
    }

    private void calls(
            String name,
            Class<?> type,
            String target,
            boolean statics,
            Map<String, String> operands,
            int cases,
            String skipped) {
        Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) == statics)
                .filter(method -> !method.isBridge() || isInheritedFromAHiddenClass(method))
                .filter(method -> !method.getName().matches(LEFT_OPEN + "|" + skipped))
                .filter(method -> Arrays.stream(method.getParameterTypes())
                        .allMatch(p -> operands.containsKey(p.getSimpleName())))
                .filter(method -> builds.test(type, method))
                .collect(Collectors.toMap(Library::signature, method -> method, (a, b) -> a))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(entry -> {
                    Method method = entry.getValue();
                    String call = target + "." + method.getName()
                            + Arrays.stream(method.getParameterTypes())
                                    .map(p -> "(" + p.getCanonicalName() + ") " + operands.get(p.getSimpleName()))
                                    .collect(Collectors.joining(", ", "(", ")"));
                    String code =
                            method.getReturnType() == void.class ? call + "; return null;" : "return " + call + ";";
                    all.add(new Operation(name + "." + entry.getKey(), cases, code));
                });
    }

    /** {@code StringBuilder} gets {@code charAt} and its like as bridges. */
    private static boolean isInheritedFromAHiddenClass(Method method) {
        return method.getDeclaringClass() == StringBuilder.class
                && !method.getName().equals("compareTo");
    }

    private static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", method.getName() + "(", ")"));
    }
}
