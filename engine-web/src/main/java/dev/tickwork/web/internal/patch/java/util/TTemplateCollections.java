package dev.tickwork.web.internal.patch.java.util;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** Mends {@code Collections.emptyList} and {@code singletonList}, which refuse only what would change them. */
public final class TTemplateCollections {
    private TTemplateCollections() {}

    static class AbstractImmutableList {
        public void clear() {
            refuseIf(!elements().isEmpty());
        }

        public boolean removeAll(Collection<?> unwanted) {
            return refuseIf(
                    !elements().isEmpty() && unwanted.contains(elements().get(0)));
        }

        public boolean retainAll(Collection<?> wanted) {
            return refuseIf(!wanted.containsAll(elements()));
        }

        public boolean removeIf(Predicate<Object> unwanted) {
            return refuseIf(!elements().isEmpty());
        }

        private List<?> elements() {
            return (List<?>) this;
        }

        private static boolean refuseIf(boolean changes) {
            if (changes) throw new UnsupportedOperationException();
            return false;
        }
    }
}
