package dev.tickwork.ui.dialogue;

import dev.tickwork.ui.internal.dialogue.TranslatedPages;
import dev.tickwork.ui.internal.dialogue.Wrapping;

/** The part of a line's translation that stands for the page of the original that a box is on. */
final class ShownPage {
    String text = "";
    int start;
    int end;

    private String original = "";
    private int originalStart = -1;
    private int originalEnd;

    void follow(DialogueBox box, String translation) {
        String line = box.conversation().line().text();
        if (translation.equals(text)
                && line.equals(original)
                && box.pageStart() == originalStart
                && box.pageEnd() == originalEnd) {
            return;
        }
        text = translation;
        original = line;
        originalStart = box.pageStart();
        originalEnd = box.pageEnd();
        start = originalStart;
        end = originalEnd;
        if (!translation.equals(line)) cut(box);
    }

    /** Turns the pages of both from the first, so that each page of the translation starts where the last one ended. */
    private void cut(DialogueBox box) {
        start = 0;
        for (int from = 0; ; ) {
            int to = box.endOfPageAt(from);
            float length = original.length();
            end = to >= length
                    ? text.length()
                    : TranslatedPages.cut(text, start, to / length, 0.4f * Math.max(1, to - from) / length);
            from = Math.max(from + 1, Wrapping.skipBlanks(original, to));
            if (to >= originalEnd) return;
            start = Wrapping.skipBlanks(text, end);
        }
    }

    /** Returns how far the typing has come, which is the same share of the page as in the original. */
    int typedEnd(DialogueBox box) {
        if (!box.isTyping()) return end;
        return start + (int) ((long) (end - start) * (box.typedEnd() - originalStart) / (originalEnd - originalStart));
    }
}
