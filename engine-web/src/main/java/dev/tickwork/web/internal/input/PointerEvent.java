package dev.tickwork.web.internal.input;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;

/** What a mouse, a pen or a finger did. TeaVM's own events round their places to whole numbers. */
interface PointerEvent extends Event {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    /** Returns the buttons that are down, a bit each: left, right, middle, back, forward. */
    @JSProperty
    int getButtons();

    /** Returns the place in the target, in CSS pixels. */
    @JSProperty
    double getOffsetX();

    @JSProperty
    double getOffsetY();
}
