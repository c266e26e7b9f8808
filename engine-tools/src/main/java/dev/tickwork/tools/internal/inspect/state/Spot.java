package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.core.Game;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Container;
import dev.tickwork.physics.Body;
import dev.tickwork.rigid.RigidBody;
import org.jspecify.annotations.Nullable;

/** Where something is in the world: a box from (x, y), which has no size if only a point is known. */
public record Spot(float x, float y, float width, float height) {
    static boolean isBody(@Nullable Object value) {
        return value instanceof Body || value instanceof RigidBody;
    }

    /** Returns where a value is, or where the first body or position among its fields is, or null. */
    public static @Nullable Spot of(Browser browser, @Nullable Object value) {
        Spot own = ofItself(browser, value);
        if (own != null || value instanceof Game || value instanceof Container || Browser.sizeOf(value) >= 0)
            return own;
        Members members = browser.membersOf(value);
        for (int i = 0; i < members.size(); i++) {
            Object member = members.value(i);
            if (isBody(member) || member instanceof Position) return ofItself(browser, member);
        }
        return null;
    }

    /** Returns where a body, a position or any object with an x and a y is, or null. */
    static @Nullable Spot ofItself(Browser browser, @Nullable Object value) {
        if (value instanceof Position at) return new Spot(at.x(), at.y(), 0, 0);
        if (value instanceof Body body) return new Spot(body.x(), body.y(), body.width(), body.height());
        if (value instanceof RigidBody body) return new Spot(body.centerX(), body.centerY(), 0, 0);
        if (value instanceof Container || value instanceof Game || Browser.sizeOf(value) >= 0) return null;
        if (!(browser.child(value, ".x") instanceof Number x && browser.child(value, ".y") instanceof Number y))
            return null;
        float radius = value instanceof Members member && member.get(".radius") instanceof Float own ? own : 0;
        return new Spot(x.floatValue() - radius, y.floatValue() - radius, 2 * radius, 2 * radius);
    }

    float distanceTo(float pointX, float pointY) {
        float across = Math.max(0, Math.max(x - pointX, pointX - x - width));
        float down = Math.max(0, Math.max(y - pointY, pointY - y - height));
        return (float) Math.sqrt(across * across + down * down);
    }
}
