package dev.tickwork.ui.internal.light;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What stops light in one frame, in world pixels. */
public final class Occluders implements Outlined.Pen {
    /** How the four numbers of a shape read. */
    enum Kind {
        /** Two ends. */
        EDGE,
        /** Two opposite corners. */
        BOX,
        /** A centre and a radius. */
        CIRCLE
    }

    int count;
    Kind[] kinds = new Kind[256];
    float[] numbers = new float[4 * kinds.length];

    private @Nullable Canvas canvas;
    private float left;
    private float top;
    private float right;
    private float bottom;

    public void clear() {
        count = 0;
    }

    public void addBox(float x, float y, float width, float height) {
        add(Kind.BOX, x, y, x + width, y + height);
    }

    /** Adds the shapes that lie where these lamps reach. */
    public void trace(Canvas shownOn, List<Outlined> sources, IntFunction<Lamp> lamps, int lampCount) {
        canvas = shownOn;
        left = Float.MAX_VALUE;
        top = Float.MAX_VALUE;
        right = -Float.MAX_VALUE;
        bottom = -Float.MAX_VALUE;
        for (int i = 0; i < lampCount; i++) {
            Lamp lamp = lamps.apply(i);
            if (!lamp.hasShadows || !lamp.isInView(shownOn.camera())) continue;
            left = Math.min(left, lamp.x - lamp.radius);
            top = Math.min(top, lamp.y - lamp.radius);
            right = Math.max(right, lamp.x + lamp.radius);
            bottom = Math.max(bottom, lamp.y + lamp.radius);
        }
        for (int i = 0; i < sources.size() && left < right; i++) sources.get(i).outline(this);
    }

    private void add(Kind kind, float first, float second, float third, float fourth) {
        if (count == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * count);
            numbers = Arrays.copyOf(numbers, 8 * count);
        }
        numbers[4 * count] = first;
        numbers[4 * count + 1] = second;
        numbers[4 * count + 2] = third;
        numbers[4 * count + 3] = fourth;
        kinds[count++] = kind;
    }

    private static boolean stopsLight(Outlined.Role role) {
        return role == Outlined.Role.FIXED || role == Outlined.Role.DRIVEN;
    }

    @Override
    public float left() {
        return left;
    }

    @Override
    public float top() {
        return top;
    }

    @Override
    public float right() {
        return right;
    }

    @Override
    public float bottom() {
        return bottom;
    }

    @Override
    public void box(Position corner, float width, float height, Outlined.Role role) {
        Canvas shownOn = Objects.requireNonNull(canvas);
        if (stopsLight(role)) addBox(shownOn.x(corner), shownOn.y(corner), width, height);
    }

    @Override
    public void circle(Position corner, float diameter, Outlined.Role role) {
        Canvas shownOn = Objects.requireNonNull(canvas);
        float radius = diameter / 2;
        if (stopsLight(role)) add(Kind.CIRCLE, shownOn.x(corner) + radius, shownOn.y(corner) + radius, radius, 0);
    }

    @Override
    public void edge(float fromX, float fromY, float toX, float toY, Outlined.Role role) {
        if (stopsLight(role)) add(Kind.EDGE, fromX, fromY, toX, toY);
    }

    @Override
    public void contact(float x, float y, float normalX, float normalY) {}
}
