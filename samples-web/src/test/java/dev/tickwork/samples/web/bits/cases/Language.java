package dev.tickwork.samples.web.bits.cases;

import java.util.ArrayList;
import java.util.List;

/** What a compiler may get wrong beyond single operators: records, exceptions, and code that an optimiser moves. */
@SuppressWarnings({"EqualsNull", "BoxedPrimitiveEquality", "IdentityBinaryExpression"}) // These are what is compared.
public final class Language {
    record Empty() {}

    record Mixed(boolean on, byte tiny, short small, char letter, int count, long big, String name) {}

    record Point(float x, double y) {}

    record Nested(Point point, List<Integer> list) {}

    static class Cell {
        int value;
    }

    static final class SubCell extends Cell {}

    private static int counter;

    private Language() {}

    public static Object recordsOfNothing() {
        return List.of(new Empty().hashCode(), new Empty().equals(new Empty()), new Empty().toString());
    }

    public static Object recordsOfIntegers(int a, long b, boolean on, char letter, String name) {
        Mixed mixed = new Mixed(on, (byte) a, (short) b, letter, a, b, on ? name : null);
        return List.of(
                mixed.hashCode(),
                mixed.toString(),
                mixed.equals(new Mixed(true, (byte) a, (short) b, letter, a, a, name)),
                mixed.equals(null));
    }

    public static Object recordsEquals(float a, float b) {
        return List.of(
                new Point(a, 0).equals(new Point(b, 0)),
                new Nested(new Point(0, a), List.of(1)).equals(new Nested(new Point(0, b), List.of(1))));
    }

    public static int recordsHashCode(float a, double b) {
        return new Nested(new Point(a, b), List.of(1, 2)).hashCode();
    }

    public static String recordsToString(short a) {
        return new Nested(new Point(a / 8f, a / 10.0), List.of(1, 2)).toString();
    }

    public static String concatenation(int a, long b, char c, boolean d, byte e, String f) {
        return a + "|" + b + c + d + e + (d ? null : f) + (a + e) + (char) (c + 1);
    }

    public static Object boxesThatAreShared(int a) {
        if (a != (byte) a) return "left open";
        return List.of(
                Integer.valueOf(a) == Integer.valueOf(a),
                Long.valueOf(a) == Long.valueOf(a),
                Short.valueOf((short) a) == Short.valueOf((short) a),
                Byte.valueOf((byte) a) == Byte.valueOf((byte) a),
                Character.valueOf((char) (a & 127)) == Character.valueOf((char) (a & 127)));
    }

    public static int switches(int a, String b) {
        int first = switch (a) {
            case Integer.MIN_VALUE -> 1;
            case -1, 0 -> 2;
            case 1, 2, 3 -> 3;
            case Integer.MAX_VALUE -> 4;
            default -> 5;
        };
        return switch (a == 7 ? null : b) {
            case "a", "Straße" -> first;
            case "" -> 10 + first;
            default -> 20 + first;
        };
    }

    public static int guardedDivisionInALoop(int a, int b) {
        int sum = 0;
        for (int i = 0; i < (a & 3) + 1; i++) {
            if (b != 0) sum += a % b + a / b + (int) ((long) a % b);
        }
        return sum;
    }

    public static int divisionCaughtInALoop(int a, int b) {
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            try {
                sum += 1;
                sum += a % b;
                sum += a / b;
            } catch (ArithmeticException e) {
                sum += 100;
            }
        }
        return sum;
    }

    public static String orderOfEvaluation(int a, float b) {
        counter = a;
        int[] array = new int[4];
        Cell cell = new Cell();
        array[next() & 3] = next();
        array[next() & 3] += counter - next();
        cell.value = cell.value++ + next() * counter + (cell.value += next());
        long mixed =
                (long) next() << next() ^ Integer.compareUnsigned(next(), next()) ^ Integer.rotateLeft(next(), next());
        float least = Math.min(next() * b, counter + next()) - Math.max(next() / 2f, -next()) % next();
        int[][] grid = new int[1 + (next() & 3)][next() & 3];
        return Text.of(new Object[] {array, cell.value, mixed, least, grid, next() < next(), counter});
    }

    private static int next() {
        return counter = counter * 1_103_515_245 + 12_345 >> 1;
    }

    public static int fieldAfterAnException(int a, int b) {
        Cell cell = kept(new Cell());
        try {
            cell.value = 1;
            cell.value = new int[] {5, 6}[a & 3];
            cell.value = 3;
            cell.value += a / b;
            cell.value = 4;
        } catch (RuntimeException e) {
            return -cell.value;
        }
        return cell.value;
    }

    public static int staticAfterAnException(int a) {
        int[] two = kept(new int[2]);
        counter = 0;
        try {
            counter = 1;
            two[a & 3] = 1;
            counter = 2;
        } catch (IndexOutOfBoundsException e) {
            counter += 10;
        } finally {
            counter += 100;
        }
        return counter;
    }

    public static int localAfterAnException(int a) {
        Cell cell = new Cell();
        int progress = 0;
        int[] two = new int[2];
        try {
            cell.value = ++progress;
            two[a & 3] = 1;
            cell.value = ++progress;
        } catch (IndexOutOfBoundsException e) {
            progress += 10;
        }
        return 100 * cell.value + progress;
    }

    public static int fieldThroughAnAlias(int a, boolean same) {
        SubCell first = new SubCell();
        Cell[] cells = {first, new Cell()};
        Cell second = cells[same ? 0 : 1];
        first.value = a;
        second.value = 7;
        int seen = first.value;
        first.value = 9;
        return 31 * seen + second.value;
    }

    public static int castInALoop(int a) {
        Object thing = kept((a & 1) == 0 ? "text" : (a & 2) == 0 ? new Cell() : null);
        int rounds = 0;
        try {
            do {
                rounds++;
                rounds += ((String) thing).length();
            } while (rounds < 20);
        } catch (ClassCastException e) {
            return -rounds;
        } catch (NullPointerException e) {
            return -100 - rounds;
        }
        return rounds;
    }

    public static Object casts(int a) {
        Object[] things = {null, "text", 1, 1L, new int[1], new String[1], new Object[1], new SubCell(), List.of()};
        return castTo(things[(a & 15) * 9 >> 4], a >> 4 & 7);
    }

    private static boolean castTo(Object thing, int type) {
        Object cast = switch (type) {
            case 0 -> kept((Number) thing);
            case 1 -> kept((Comparable<?>) thing);
            case 2 -> kept((Object[]) thing);
            case 3 -> kept((String[]) thing);
            case 4 -> kept((int[]) thing);
            case 5 -> kept((Cell) thing);
            case 6 -> kept((List<?>) thing);
            default -> (long) (Long) thing;
        };
        return cast == null;
    }

    public static int nulls(int a) {
        Cell cell = kept(null);
        int[] array = kept(null);
        Integer box = kept(null);
        RuntimeException nothing = kept(null);
        return switch (a & 7) {
            case 0 -> cell.value;
            case 1 -> cell.value = 1;
            case 2 -> array.length;
            case 3 -> array[0];
            case 4 -> box;
            case 5 -> array.clone().length;
            case 6 -> throw nothing;
            default -> cell.hashCode();
        };
    }

    public static int indexes(int a, int b) {
        int[][] grid = new int[3][2];
        grid[a][b]++;
        return grid[a][b];
    }

    public static int indexInALoop(int from, int step) {
        int[] array = {1, 2, 3, 4};
        int sum = 0;
        for (int i = from; i < array.length && sum < 50; i += step) sum += array[i];
        return sum;
    }

    public static int arraySizes(byte a, byte b) {
        return new long[a].length + new String[b].length;
    }

    public static int gridSizes(byte a, byte b) {
        return new int[a][b].length;
    }

    /** Passes a value through a collection, so that the optimiser cannot tell what it is. */
    private static <T> T kept(T value) {
        List<T> list = new ArrayList<>();
        list.add(value);
        return list.get(0);
    }
}
