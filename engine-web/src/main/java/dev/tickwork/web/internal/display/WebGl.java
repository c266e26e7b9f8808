package dev.tickwork.web.internal.display;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;

/** The canvas and its WebGL2 context, as {@code webgl.js} offers and describes them. */
interface WebGl extends JSObject {
    int WORKING = 0;
    int LOST = 1;
    int RESTORED = 2;

    boolean open();

    int poll();

    void reset();

    double largestSide();

    boolean allocate(int texture, int width, int height, boolean isTarget);

    void deleteTexture(int texture);

    @Nullable
    String link(int program, String vertexSource, String fragmentSource);

    String[] uniformsOf(int program, boolean onlyUnfit);

    void deleteProgram(int program);

    void run(Int32Array words, int count);

    int fit(int fixedWidth, int fixedHeight);
}
