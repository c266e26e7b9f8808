package dev.tickwork.assets;

import dev.tickwork.assets.internal.Names;
import dev.tickwork.assets.internal.tiled.Outlines;
import dev.tickwork.assets.internal.tiled.Trapezoids;
import dev.tickwork.physics.TileShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rules for what is solid, and the polygons that follow from them. */
final class SolidRules {
    /** The most points in one solid polygon or polyline. */
    private static final int MAX_POINTS = 1024;

    /** One solid polygon. */
    static final class Part {
        final float[] polygon;
        final boolean oneWay;

        Part(float[] polygon, boolean oneWay) {
            this.polygon = polygon;
            this.oneWay = oneWay;
        }
    }

    private SolidRules() {}

    static boolean isSolid(Tile tile, boolean markedOnly) {
        return tile.properties()
                .getBoolean("solid", !markedOnly || !tile.shapes().isEmpty() || isOneWay(tile));
    }

    static boolean isOneWay(Tile tile) {
        return isOneWay(tile.className(), tile.properties());
    }

    static boolean isOneWay(MapLayer layer) {
        return isOneWay(layer.className(), layer.properties());
    }

    static boolean isOneWay(MapObject object) {
        return isOneWay(object.className(), object.properties());
    }

    private static boolean isOneWay(String className, MapProperties properties) {
        List<String> names = properties.names();
        for (int i = 0; i < names.size(); i++) {
            if (Names.sameWords(names.get(i), "oneWay"))
                return properties.get(names.get(i)).asBoolean();
        }
        return Names.sameWords(className, "oneWay");
    }

    /** Returns the polygons of some shapes, each moved by {@code place}. */
    static List<Part> partsOf(List<MapObject> shapes, boolean allOneWay, Consumer<float[]> place) {
        List<Part> parts = new ArrayList<>();
        for (MapObject shape : shapes) {
            if (shape.shape() == MapObject.Shape.TEXT || !shape.properties().getBoolean("solid", true)) continue;
            if (shape.pointCount() > MAX_POINTS)
                throw shape.error("has more than the " + MAX_POINTS + " points that a solid may have");
            boolean oneWay = allOneWay || isOneWay(shape);
            float[] points = shape.layout.outline.clone();
            place.accept(points);
            if (shape.shape() == MapObject.Shape.POLYLINE) {
                for (int i = 2; i < points.length; i += 2) {
                    parts.add(
                            new Part(Outlines.stroke(points[i - 2], points[i - 1], points[i], points[i + 1]), oneWay));
                }
            } else if (shape.width() > 0 && shape.height() > 0) {
                parts.add(new Part(points, oneWay));
            }
        }
        return parts;
    }

    /** Returns the least x (axis 0) or y (axis 1) of some parts. */
    static float min(List<Part> parts, int axis) {
        return (float) parts.stream()
                .mapToDouble(part -> Outlines.min(part.polygon, axis))
                .min()
                .orElse(0);
    }

    static float max(List<Part> parts, int axis) {
        return (float) parts.stream()
                .mapToDouble(part -> Outlines.max(part.polygon, axis))
                .max()
                .orElse(0);
    }

    /** Returns what lies in one cell, or null. Throws IllegalArgumentException if that is too many pieces. */
    static @Nullable TileShape clip(List<Part> parts, double left, double top, double width, double height) {
        TileShape all = null;
        for (Part part : parts) {
            TileShape shape = Trapezoids.clip(part.polygon, left, top, width, height);
            if (shape != null) all = merge(all, part.oneWay ? shape.asOneWay() : shape);
        }
        return all;
    }

    static TileShape merge(@Nullable TileShape present, TileShape added) {
        if (present == null || present.equals(added) || added.equals(TileShape.SOLID)) return added;
        return present.equals(TileShape.SOLID) ? present : present.and(added);
    }
}
