package dev.tickwork.physics.internal.geometry;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.TileShape;
import org.jspecify.annotations.Nullable;

/** The stored form of a {@link TileShape}. */
final class TileShapeCodec {
    private TileShapeCodec() {}

    static void write(TileShape shape, StateWriter out) {
        for (TileShape piece = shape; piece != null; piece = piece.next()) {
            out.writeFloat("left", piece.left());
            out.writeFloat("right", piece.right());
            out.writeFloat("topLeft", piece.topLeft());
            out.writeFloat("topRight", piece.topRight());
            out.writeFloat("bottomLeft", piece.bottomLeft());
            out.writeFloat("bottomRight", piece.bottomRight());
            out.writeBoolean("oneWay", piece.oneWay());
            out.writeBoolean("hasNext", piece.next() != null);
        }
    }

    /** Reads a shape from its {@code piece}th piece on. Returns {@code old} if that is equal, to make no garbage. */
    @SuppressWarnings("ReferenceEquality") // An equal tail comes back as the same object.
    static TileShape read(StateReader in, @Nullable TileShape old, int piece) {
        if (piece > TileShape.MAX_PIECES) throw new IllegalArgumentException("a tile shape has too many pieces");
        float left = in.readFloat();
        float right = in.readFloat();
        float topLeft = in.readFloat();
        float topRight = in.readFloat();
        float bottomLeft = in.readFloat();
        float bottomRight = in.readFloat();
        boolean oneWay = in.readBoolean();
        TileShape next = in.readBoolean() ? read(in, old == null ? null : old.next(), piece + 1) : null;
        if (old != null
                && Float.compare(old.left(), left) == 0
                && Float.compare(old.right(), right) == 0
                && Float.compare(old.topLeft(), topLeft) == 0
                && Float.compare(old.topRight(), topRight) == 0
                && Float.compare(old.bottomLeft(), bottomLeft) == 0
                && Float.compare(old.bottomRight(), bottomRight) == 0
                && old.oneWay() == oneWay
                && old.next() == next) {
            return old;
        }
        return new TileShape(left, right, topLeft, topRight, bottomLeft, bottomRight, oneWay, next);
    }
}
