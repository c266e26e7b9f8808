package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.internal.Place;
import java.util.ArrayList;
import java.util.List;

/** Builds the tree of layers from their chunks. */
final class LayerReader {
    private static final int VISIBLE = 1;
    private static final int BACKGROUND = 8;
    private static final int REFERENCE = 64;
    private static final List<Layer.Kind> KINDS = List.of(Layer.Kind.IMAGE, Layer.Kind.GROUP, Layer.Kind.TILEMAP);
    private static final List<Blend> BLENDS = List.of(Blend.values());

    private final Header header;
    private final Warnings warnings;
    private final List<Layer> layers = new ArrayList<>();

    /** The number of the latest layer at each depth, down to the one just read. */
    private final List<Integer> path = new ArrayList<>();

    LayerReader(Header header, Warnings warnings) {
        this.header = header;
        this.warnings = warnings;
    }

    List<Layer> layers() {
        return layers;
    }

    void read(Cursor in) {
        if (layers.size() == Limits.LAYERS) throw in.error("there are more layers than the limit of " + Limits.LAYERS);
        int flags = in.u16();
        int type = in.u16();
        int depth = in.u16();
        in.skip(4);
        int mode = in.u16();
        int opacity = in.u8();
        in.skip(3);
        String name = "layer " + Place.quote(in.string());
        Layer.Kind kind = type < KINDS.size() ? KINDS.get(type) : Layer.Kind.UNKNOWN;
        int tileset = kind == Layer.Kind.TILEMAP ? in.s32() : 0;

        int parent = enter(in, name, kind, depth);
        boolean shown = (flags & VISIBLE) != 0
                && (parent == Layer.TOP || layers.get(parent).shown());
        if (shown && (flags & REFERENCE) != 0) {
            warnings.add("reference " + name + " is not drawn");
            shown = false;
        } else if (shown && kind == Layer.Kind.UNKNOWN) {
            warnings.add(name + " is of the unknown type " + type + " and is not drawn");
            shown = false;
        }
        boolean background = (flags & BACKGROUND) != 0;
        boolean blends = !background && (kind != Layer.Kind.GROUP || header.composesGroups());
        if (shown && blends && mode >= BLENDS.size()) {
            warnings.add(name + " has the unknown blend mode " + mode + " and is drawn as Normal");
        }
        Blend blend = blends && mode < BLENDS.size() ? BLENDS.get(mode) : Blend.NORMAL;
        int alpha = blends && header.hasLayerOpacity() ? opacity : 255;
        layers.add(new Layer(name, kind, parent, shown, background, blend, alpha, tileset));
    }

    /** Puts the next layer on the path, and returns its group. */
    private int enter(Cursor in, String name, Layer.Kind kind, int depth) {
        if (depth > Limits.GROUP_DEPTH)
            throw in.error(name + " is nested deeper than the limit of " + Limits.GROUP_DEPTH);
        if (depth > path.size()) throw in.error(name + " is " + depth + " groups deep, with no group to hold it");
        if (kind == Layer.Kind.GROUP && header.composesGroups() && (depth + 1L) * header.area() > 2L * Limits.AREA) {
            throw in.error(
                    name + " and the groups around it need more than the limit of " + 2 * Limits.AREA + " pixels");
        }
        path.subList(depth, path.size()).clear();
        int parent = depth == 0 ? Layer.TOP : path.get(depth - 1);
        path.add(layers.size());
        if (parent == Layer.TOP) return parent;
        return switch (layers.get(parent).kind()) {
            case GROUP, UNKNOWN -> parent;
            case IMAGE, TILEMAP ->
                throw in.error(name + " is inside " + layers.get(parent).name() + ", which is not a group");
        };
    }
}
