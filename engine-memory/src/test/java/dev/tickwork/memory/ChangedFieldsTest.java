package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

class ChangedFieldsTest extends CompiledGames {
    private final Logger logger = (Logger) LoggerFactory.getLogger(States.class);
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();

    @BeforeEach
    void listen() {
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stopListening() {
        logger.detachAppender(log);
    }

    @Test
    void everyWideningLoadsTheSameValues() throws Exception {
        String values = """
                a = -128; %s b = -32768; %s c = 65535; %s d = Integer.MIN_VALUE; %s e = 0.1f; %s f = 7; %s g = 1000; %s h = null;
                %s i = 5; %s j = (byte) -1; %s k = 16777217;
                record R(%s n, String s) {} R r = new R(-4, "s");
                """;
        Class<?> first = game("byte "
                + values.formatted(
                        "short", "char", "int", "float", "int", "Integer", "Integer", "Integer", "byte", "int", "int")
                + """
                int[] m = {-1, 2}, alias = m; byte[][] n = {{-1}, {}, null}; Integer[] o = {1, null}; float[] p = {0.5f};
                int[] q = {3}; List<Integer> s = List.of(1, 2); Map<Integer, List<Float>> t = new TreeMap<>(Map.of(1, List.of(2f)));
                List<int[]> u = List.of(new int[] {4}); Set<Short> v = new LinkedHashSet<>(List.of((short) 6));""");
        Class<?> next = game("""
                short a; float b; int c; long d; double e; Long f; long g; Long h; Double i; Object j; double k;
                record R(long n, String s) {} R r;
                long[] m, alias; int[][] n; Long[] o; double[] p; Integer[] q; List<Long> s; Map<Long, List<Double>> t;
                List<long[]> u; Set<Integer> v;
                public String toString() {
                  return Arrays.deepToString(new Object[] {a, b, c, d, e == 0.1f, f, g, h, i, j, k, r, m, m == alias, n, o, p, q,
                      s.contains(2L), t.get(1L).contains(2.0), u.get(0), v.contains(6)});
                }""");
        assertThat(states(next).fromBytes(bytes(first), next))
                .hasToString(
                        "[-128, -32768.0, 65535, -2147483648, true, 7, 1000, null, 5.0, -1, 1.6777217E7, R[n=-4, s=s],"
                                + " [-1, 2], true, [[-1], [], null], [1, null], [0.5], [3], true, true, [4], true]");
        assertThat(log.list).isEmpty();
    }

    @Test
    void aChangeThatCouldLoseSomethingIsRefusedByName() throws Exception {
        byte[] old = bytes(game("long a; Integer b; long[] c = {1}; Long d = 1L; boolean e;"));
        Map<String, String> messages = Map.of(
                "double a;", "a: stored as long",
                "int b;", "b: stored as null",
                "int[] c;", "c: stored as long[]",
                "int d;", "d: stored as java.lang.Long",
                "int e;", "e: stored as boolean");
        for (Map.Entry<String, String> change : messages.entrySet()) {
            Class<?> next = game(change.getKey());
            assertThatThrownBy(() -> states(next).fromBytes(old, next)).hasMessageStartingWith(change.getValue());
        }
    }

    @Test
    void aDroppedValueIsLoggedOnceWithItsClassAndField() throws Exception {
        byte[] old = bytes(game("static class Hero { int gold = 5; } Hero[] heroes = {new Hero(), new Hero()};"));
        Class<?> next = game("static class Hero { int coins; } Hero[] heroes;");
        States states = states(next);
        states.fromBytes(old, next);
        states.fromBytes(old, next);
        assertThat(log.list).singleElement().asString().contains("WARN", "G$Hero.gold", "@RenamedFrom(\"gold\")");
    }

    @Test
    void aFieldThatNoConstructorCanSetIsNamedWithWhatToDo() throws Exception {
        String game = "static class Scene { %s Scene(int level) {} } Scene scene = new Scene(1);";
        byte[] old = bytes(game(game.formatted("")));
        Class<?> fixed = game(game.formatted("final List<String> bag = new ArrayList<>();"));
        assertThatThrownBy(() -> states(fixed).fromBytes(old, fixed))
                .hasMessageStartingWith("scene.bag: ")
                .hasMessageContainingAll("no-argument constructor", "@Added");

        Class<?> assignable = game(game.formatted("List<String> bag = new ArrayList<>(); int lives = 3;"));
        states(assignable).fromBytes(old, assignable);
        assertThat(log.list.toString()).contains("G$Scene.bag is loaded as null", "G$Scene.lives is loaded as 0");
    }
}
