package dev.tickwork.core.internal.text;

import dev.tickwork.core.Texts;
import dev.tickwork.core.internal.text.TextPattern.Argument;
import dev.tickwork.core.internal.text.TextPattern.Forms;
import dev.tickwork.core.internal.text.TextPattern.Literal;
import dev.tickwork.core.internal.text.TextPattern.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A reusable {@link Texts.Phrase}. It writes its text out when that is first read. */
final class FilledText implements Texts.Phrase {
    private static final char RIGHT_TO_LEFT_MARK = '\u200F';
    private static final char LEFT_TO_RIGHT_ISOLATE = '\u2066';
    private static final char FIRST_STRONG_ISOLATE = '\u2068';
    private static final char POP_ISOLATE = '\u2069';

    /** No character below Hebrew's block is written from right to left. */
    private static final char FIRST_RIGHT_TO_LEFT = '\u0590';

    private static final class Value {
        final StringBuilder text = new StringBuilder();
        String name = "";
        boolean isNumber;
        long number;
    }

    private final List<Value> values = new ArrayList<>();
    private final StringBuilder out = new StringBuilder();
    private int given;
    private @Nullable Wording wording;
    private boolean written;

    FilledText start(Wording wording) {
        this.wording = wording;
        given = 0;
        written = false;
        return this;
    }

    /** Starts with a text that is no pattern. */
    FilledText start(String plain) {
        wording = null;
        given = 0;
        out.setLength(0);
        out.append(plain);
        return this;
    }

    @Override
    public FilledText with(String name, CharSequence text) {
        Value value = blank(name, false);
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (endsParagraph(character)) value.text.append(' ');
            else if (!setsDirection(character)) value.text.append(character);
        }
        return this;
    }

    static String isolated(String text) {
        return FIRST_STRONG_ISOLATE
                + new FilledText().with("", text).values.get(0).text.toString()
                + POP_ISOLATE;
    }

    /** Fills in a text that another {@code FilledText} made, whose isolates are balanced and must stay. */
    void withOwn(String name, String text) {
        blank(name, false).text.append(text);
    }

    /** These would end the isolation early. */
    private static boolean endsParagraph(char character) {
        return character < ' ' || character == '\u0085' || character == '\u2028' || character == '\u2029';
    }

    /** Embeddings, overrides and isolates. */
    private static boolean setsDirection(char character) {
        return (character >= '\u202A' && character <= '\u202E')
                || (character >= LEFT_TO_RIGHT_ISOLATE && character <= POP_ISOLATE);
    }

    @Override
    public FilledText with(String name, long number) {
        Value value = blank(name, true);
        value.number = number;
        value.text.append(number);
        return this;
    }

    private Value blank(String name, boolean isNumber) {
        Value value = find(name);
        if (value == null) {
            if (given == values.size()) values.add(new Value());
            value = values.get(given++);
        }
        value.name = name;
        value.isNumber = isNumber;
        value.text.setLength(0);
        written = false;
        return value;
    }

    private @Nullable Value find(String name) {
        for (int i = 0; i < given; i++) {
            if (values.get(i).name.equals(name)) return values.get(i);
        }
        return null;
    }

    private StringBuilder text() {
        if (!written && wording != null) {
            out.setLength(0);
            write(wording.pattern(), wording);
            // A line takes its direction from its first letter, which may belong to a Latin word.
            if (wording.isRightToLeft() && out.length() > 0 && startsLeftToRight()) out.insert(0, RIGHT_TO_LEFT_MARK);
        }
        written = true;
        return out;
    }

    private boolean startsLeftToRight() {
        return out.charAt(0) < FIRST_RIGHT_TO_LEFT || !Character.isLetter(out.charAt(0));
    }

    private void write(TextPattern pattern, Wording from) {
        for (int i = 0; i < pattern.parts().size(); i++) {
            Part part = pattern.parts().get(i);
            if (part instanceof Literal literal) out.append(literal.text());
            else if (part instanceof Argument argument) write(argument.name(), from.isRightToLeft());
            else if (part instanceof Forms forms) write(choose(forms, from), from);
        }
    }

    private void write(String name, boolean inRightToLeft) {
        Value value = find(name);
        if (value == null) {
            out.append('{').append(name).append('}');
        } else if (value.isNumber ? inRightToLeft && value.number < 0 : inRightToLeft || mayTurn(value.text)) {
            out.append(value.isNumber ? LEFT_TO_RIGHT_ISOLATE : FIRST_STRONG_ISOLATE);
            out.append(value.text).append(POP_ISOLATE);
        } else {
            out.append(value.text);
        }
    }

    private static boolean mayTurn(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= FIRST_RIGHT_TO_LEFT) return true;
        }
        return false;
    }

    private TextPattern choose(Forms forms, Wording from) {
        Value value = find(forms.name());
        TextPattern form = null;
        if (value != null && !forms.isPlural()) {
            form = forms.labelled(value.text);
        } else if (value != null && value.isNumber) {
            for (int i = 0; i < forms.exact().size(); i++) {
                if (forms.exact().get(i).count() == value.number)
                    return forms.exact().get(i).form();
            }
            form = forms.labelled(from.pluralOf(value.number));
        }
        return form != null ? form : Objects.requireNonNull(forms.labelled(TextPattern.OTHER));
    }

    @Override
    public int length() {
        return text().length();
    }

    @Override
    public char charAt(int index) {
        return text().charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text().substring(start, end);
    }

    @Override
    public String toString() {
        return text().toString();
    }
}
