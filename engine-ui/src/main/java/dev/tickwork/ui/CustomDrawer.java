package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.ui.internal.screen.Widget;

/** Holds a game's picture and its subject from when a widget is declared until it is drawn. */
final class CustomDrawer<T> implements Widget.Drawer {
    private T subject;
    private Ui.Picture<T> picture;

    private CustomDrawer(T subject, Ui.Picture<T> picture) {
        this.subject = subject;
        this.picture = picture;
    }

    @SuppressWarnings("unchecked") // Both fields are replaced together.
    static <T> void attach(Widget widget, T subject, Ui.Picture<T> picture) {
        if (widget.drawer instanceof CustomDrawer<?> kept) {
            ((CustomDrawer<T>) kept).subject = subject;
            ((CustomDrawer<T>) kept).picture = picture;
        } else {
            widget.drawer = new CustomDrawer<>(subject, picture);
        }
    }

    @Override
    public void draw(Canvas canvas, Widget widget) {
        picture.draw(canvas, subject, widget.x, widget.y, widget.width, widget.height);
    }
}
