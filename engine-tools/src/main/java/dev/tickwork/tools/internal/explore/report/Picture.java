package dev.tickwork.tools.internal.explore.report;

import java.util.Base64;

/** A screenshot, and the part of the world that it shows. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Picture(byte[] png, float left, float top, float width, float height) {
    /** Returns whether a point is in it, and not at its very edge. */
    boolean shows(float x, float y) {
        return Math.abs(x - left - width / 2) < 0.48f * width && Math.abs(y - top - height / 2) < 0.48f * height;
    }

    String dataUri() {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }
}
