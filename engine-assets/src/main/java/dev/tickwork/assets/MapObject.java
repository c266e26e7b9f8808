package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.draw.ObjectLayout;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.Handle;
import dev.tickwork.physics.Body;
import org.jspecify.annotations.Nullable;

/**
 * An object of a map, or a collision shape of a tile, with whatever it takes from its template and its tile.
 *
 * <p>Every kind is measured alike, in world pixels as Tiled shows it: {@link #x}, {@link #y}, {@link #width} and {@link
 * #height} are its bounding box, after alignment, rotation, isometric projection and its layer's offset.
 */
public final class MapObject implements Handle {
    /** What an object is. */
    public enum Shape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    /** What tells an object from the others. */
    record Identity(int id, String storedName, String name, String className, Place place) {}

    final MapData data;
    final ObjectLayout layout;
    private final Identity identity;
    private final MapProperties properties;
    private final float x;
    private final float y;
    private final float width;
    private final float height;

    MapObject(MapData data, Identity identity, ObjectLayout layout, MapProperties properties) {
        this.data = data;
        this.identity = identity;
        this.layout = layout;
        this.properties = properties;
        x = Outlines.min(layout.outline, 0);
        y = Outlines.min(layout.outline, 1);
        width = Outlines.max(layout.outline, 0) - x;
        height = Outlines.max(layout.outline, 1) - y;
    }

    /** Returns the object that has this {@link #storedName}. The engine calls this when it loads a state. */
    public static MapObject of(String storedName) {
        MapData data = MapData.of(storedName);
        int dot = storedName.indexOf('.', storedName.lastIndexOf('#'));
        if (dot < 0) {
            MapObject object = data.objectWithId(MapData.numberAfter('#', storedName));
            if (object != null) return object;
        } else {
            for (MapObject shape : Tile.of(storedName.substring(0, dot)).shapes()) {
                if (shape.storedName().equals(storedName)) return shape;
            }
        }
        throw data.missing("object " + storedName);
    }

    @Override
    public String storedName() {
        return identity.storedName;
    }

    /** Returns its id in Tiled. One that has none, or another's, gets a number above a billion. */
    public int id() {
        return identity.id;
    }

    /** Returns its name in Tiled, or the empty string. */
    @Override
    public String name() {
        return identity.name;
    }

    /** Returns its class, or the empty string. */
    public String className() {
        return identity.className;
    }

    /** Returns whether it has this class. */
    public boolean is(String className) {
        return identity.className.equalsIgnoreCase(className);
    }

    public MapProperties properties() {
        return properties;
    }

    public Shape shape() {
        return layout.shape;
    }

    /** Returns whether it is shown in Tiled, whether or not its layer is. */
    public boolean isVisible() {
        return layout.visible;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public float right() {
        return x + width;
    }

    public float bottom() {
        return y + height;
    }

    public float centerX() {
        return x + width / 2;
    }

    public float centerY() {
        return y + height / 2;
    }

    /** Returns how far it is turned clockwise, in radians. */
    public float rotation() {
        return (float) Math.toRadians(layout.degrees);
    }

    /** Returns the number of points in its outline: a path's own, a box's four corners, or 20 around an ellipse. */
    public int pointCount() {
        return layout.outline.length / 2;
    }

    public float pointX(int index) {
        return layout.outline[2 * index];
    }

    public float pointY(int index) {
        return layout.outline[2 * index + 1];
    }

    /** Returns whether a world point is inside its outline. Nothing is inside a point or a polyline. */
    public boolean contains(float x, float y) {
        return layout.shape != Shape.POLYLINE && Outlines.contains(layout.outline, x, y);
    }

    /** Returns a tile object's tile, or null for another kind. */
    public @Nullable Tile tile() {
        return layout.tile;
    }

    /** Returns a tile object's {@link Tile#FLIP_X} and {@link Tile#FLIP_Y} bits. */
    public int flips() {
        return layout.gid & ~Gid.TILE;
    }

    /** Returns a text object's text, or the empty string. */
    public String text() {
        return layout.label == null ? "" : layout.label.text();
    }

    /**
     * Returns a new static body of its shape, or of its tile's collision shapes, with this object as the owner. Returns
     * null for a point, a text or something with no size.
     */
    public @Nullable Body solid() {
        return ObjectSolids.bodyOf(this, false);
    }

    /** Returns an exception that names this object, its file and its line, for a game that finds fault with it. */
    public TickworkException error(String cause) {
        return identity.place.error(this + " " + cause);
    }

    void digest(Digest digest) {
        digest.add(id())
                .add(name())
                .add(className())
                .add(layout.shape.name())
                .add(layout.gid)
                .add(text());
        digest.add(layout.visible ? 1 : 0).addFloat(layout.degrees).add(layout.outline.length);
        for (float coordinate : layout.outline) digest.addFloat(coordinate);
        properties.digest(digest);
    }

    static String describe(int id, String name) {
        return "object " + id + (name.isEmpty() ? "" : " " + Place.quote(name));
    }

    @Override
    public String toString() {
        return describe(id(), name());
    }
}
