package dev.tickwork.core.internal.text;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A parsed text, in the part of ICU's message syntax that has arguments, plurals and selections. */
public record TextPattern(List<Part> parts) {
    sealed interface Part {}

    record Literal(String text) implements Part {}

    record Argument(String name) implements Part {}

    /** A plural or a selection. It has a form for {@link #OTHER}, and only a plural has exact ones. */
    record Forms(String name, boolean isPlural, List<Exact> exact, List<Named> named) implements Part {
        @Nullable
        TextPattern labelled(CharSequence label) {
            for (int i = 0; i < named.size(); i++) {
                if (named.get(i).label().contentEquals(label))
                    return named.get(i).form();
            }
            return null;
        }
    }

    record Named(String label, TextPattern form) {}

    record Exact(long count, TextPattern form) {}

    static final String OTHER = "other";

    /** Throws an {@link IllegalArgumentException} that says what is wrong, if anything is. */
    public static TextPattern parse(String text) {
        return new PatternParser(text).parse();
    }

    public SortedSet<String> arguments() {
        SortedSet<String> names = new TreeSet<>();
        for (Part part : parts) {
            if (part instanceof Argument argument) {
                names.add(argument.name());
            } else if (part instanceof Forms forms) {
                names.add(forms.name());
                forms.exact().forEach(exact -> names.addAll(exact.form().arguments()));
                forms.named().forEach(named -> names.addAll(named.form().arguments()));
            }
        }
        return names;
    }
}
