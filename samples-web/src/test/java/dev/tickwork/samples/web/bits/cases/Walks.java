package dev.tickwork.samples.web.bits.cases;

import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Map;
import java.util.NoSuchElementException;

/** Uses an iterator at random, and tells what it answered. */
public final class Walks {
    private Walks() {}

    public static String removing(Iterator<?> iterator, Structures operands) {
        StringBuilder log = new StringBuilder();
        for (int step = 0; step < 16; step++) {
            try {
                if (operands.below(3) == 0) {
                    log.append(" remove");
                    iterator.remove();
                } else {
                    log.append(" next:").append(iterator.hasNext());
                    log.append(Text.of(iterator.next()));
                }
            } catch (RuntimeException e) {
                log.append(':').append(nameOf(e));
                // What an iterator does once it has run out is left open.
                if (e instanceof NoSuchElementException) break;
            }
        }
        return log.toString();
    }

    public static String bothWays(ListIterator<Object> iterator, Structures operands) {
        StringBuilder log = new StringBuilder();
        for (int step = 0; step < 16; step++) {
            int choice = operands.below(7);
            log.append(' ').append(iterator.nextIndex()).append(iterator.hasPrevious() ? "<" : "");
            log.append(iterator.hasNext() ? ">" : "").append("nnnprsa".charAt(choice));
            try {
                switch (choice) {
                    case 3 -> log.append(Text.of(iterator.previous()));
                    case 4 -> iterator.remove();
                    case 5 -> iterator.set(20 + step);
                    case 6 -> iterator.add(40 + step);
                    default -> log.append(Text.of(iterator.next()));
                }
            } catch (RuntimeException e) {
                log.append(':').append(nameOf(e));
            }
        }
        return log.toString();
    }

    /** The common mistake. It goes unpunished in some places, and a game that works on the desktop may lean on that. */
    public static String removingBehindALoop(Collection<Object> collection, Object unwanted) {
        StringBuilder seen = new StringBuilder();
        for (Object element : collection) {
            seen.append(' ').append(Text.of(element));
            if (unwanted.equals(element)) collection.remove(element);
        }
        return seen.toString();
    }

    public static String settingValues(Map<Object, Object> map) {
        StringBuilder log = new StringBuilder();
        for (Map.Entry<Object, Object> entry : map.entrySet()) {
            log.append(' ').append(entry).append(Text.of(entry.setValue(entry.getKey())));
        }
        return log.toString();
    }

    /** The iterator of a fixed list has two reasons to refuse a change before its first element, and may give either. */
    private static String nameOf(RuntimeException e) {
        return e instanceof IllegalStateException || e instanceof UnsupportedOperationException
                ? "refused"
                : Text.ofThrown(e);
    }
}
