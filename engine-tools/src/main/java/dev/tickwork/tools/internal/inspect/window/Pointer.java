package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.input.Devices;
import dev.tickwork.ui.ToolScreens;

/** The mouse, in the inspector's units, for the boxes that it draws itself. */
record Pointer(Devices devices, ToolScreens screens) {
    float x() {
        return devices.pointerX() * screens.fineness();
    }

    float y() {
        return devices.pointerY() * screens.fineness();
    }

    boolean isIn(float left, float top, float width, float height) {
        return x() >= left && x() < left + width && y() >= top && y() < top + height;
    }

    boolean clicked(float left, float top, float width, float height) {
        return screens.click() == ToolScreens.Click.ON_SCREEN && isIn(left, top, width, height);
    }
}
