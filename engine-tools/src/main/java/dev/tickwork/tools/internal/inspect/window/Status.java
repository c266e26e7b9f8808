package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TickworkException;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import dev.tickwork.ui.Ui;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The line that says what just happened. */
final class Status {
    private static final Logger LOG = LoggerFactory.getLogger(Status.class);

    private String message = "";
    private boolean isFault;

    /** What was last asked, for a fault to point into. */
    private String asked = "";

    private int faultAt = -1;

    void asking(String text) {
        asked = text;
        say("");
    }

    void say(String text) {
        message = text;
        isFault = false;
        faultAt = -1;
    }

    void fail(Throwable fault) {
        fail(asked, fault);
    }

    void fail(String text, Throwable fault) {
        boolean explained = fault instanceof QueryException
                || fault instanceof TickworkException
                || fault instanceof DesyncException;
        if (!(fault instanceof QueryException)) LOG.warn("The inspector's copy of the game stopped", fault);
        asked = text;
        message = explained
                ? String.valueOf(fault.getMessage()).replace('\n', ' ')
                : "The copy of the game threw " + fault;
        isFault = true;
        faultAt = fault instanceof QueryException query ? Math.min(query.offset(), text.length()) : -1;
    }

    void drawFailed(long tick, RuntimeException fault) {
        say("At tick " + tick + ", draw throws " + fault);
        isFault = true;
        LOG.warn("The game cannot draw tick {}", tick, fault);
    }

    void show(Ui ui, float width, String otherwise) {
        if (faultAt >= 0) {
            ui.anchor(0, 0)
                    .custom(
                            width,
                            Pen.ROW,
                            this,
                            (canvas, status, x, y, room, height) -> status.point(canvas, x, y, room));
        }
        ui.color(isFault ? Pen.FAULT : message.isEmpty() ? Pen.DIM : Pen.TEXT)
                .text(message.isEmpty() ? otherwise : message);
    }

    /** Returns how many rows {@link #show} takes. */
    int rows(Canvas canvas, float width, String otherwise) {
        float height = canvas.layout(
                        Font.BUILT_IN, Pen.SIZE, message.isEmpty() ? otherwise : message, width, TextLayout.Align.LEFT)
                .height();
        return Math.max(1, Math.round(height / Pen.ROW)) + (faultAt >= 0 ? 1 : 0);
    }

    private void point(Canvas canvas, float x, float y, float width) {
        int end = Math.min(asked.length(), faultAt + 1);
        while (end < asked.length() && Character.isJavaIdentifierPart(asked.charAt(end))) end++;
        String before = asked.substring(Math.max(0, faultAt - 60), faultAt);
        String word = faultAt == end ? "  " : asked.substring(faultAt, end);
        float left = x + Pen.width(canvas, before);
        float length = Pen.width(canvas, word);
        Pen.text(canvas, before, x, y, width, Pen.TEXT);
        Pen.text(canvas, word, left, y, x + width - left, Pen.FAULT);
        Pen.text(canvas, asked.substring(end), left + length, y, x + width - left - length, Pen.TEXT);
        canvas.rect(left, y + Pen.ROW - 1, length, 1).color(Pen.FAULT);
    }
}
