package dev.tickwork.rigid.internal.state;

import dev.tickwork.math.Position;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Material;
import dev.tickwork.rigid.internal.geometry.Piece;
import dev.tickwork.rigid.internal.model.Body;
import java.util.ArrayList;
import java.util.List;

/**
 * The stored form of a body. Its shapes are written by value, so a hash never depends on which bodies share one.
 * Reading checks every number, since the bytes may be a stranger's.
 */
public final class BodyForm {
    private static final int AWAKE = 1;
    private static final int FIXED_ROTATION = 2;
    private static final int SENSOR = 4;
    private static final int ONE_WAY = 8;
    private static final int OWN_MATERIAL = 16;

    /** A piece's first number holds its count of corners above its flags. */
    private static final int COUNT_SHIFT = 5;

    /** The pieces that {@link #packed} was made from, and their numbers. */
    private Piece[] pieces = {};

    private int[] packed = {};

    public void write(Body body, StateWriter out) {
        out.writeInt("kind", body.kind);
        out.writeInt("slot", body.slot);
        out.writeInt(
                "flags",
                (body.awake ? AWAKE : 0)
                        | (body.fixedRotation ? FIXED_ROTATION : 0)
                        | (body.sensor ? SENSOR : 0)
                        | (body.oneWay ? ONE_WAY : 0));
        out.writeDouble("centerX", body.x);
        out.writeDouble("centerY", body.y);
        out.writeDouble("angle", body.angle);
        out.writeFloat("velocityX", body.velocityX);
        out.writeFloat("velocityY", body.velocityY);
        out.writeFloat("angularVelocity", body.spin);
        out.writeFloat("forceX", body.forceX);
        out.writeFloat("forceY", body.forceY);
        out.writeFloat("torque", body.torque);
        out.writeFloat("stillSeconds", body.stillSeconds);
        out.writeFloat("density", body.density);
        out.writeFloat("friction", body.friction);
        out.writeFloat("restitution", body.restitution);
        out.writeFloat("rollingResistance", body.rollingResistance);
        out.writeFloat("damping", body.damping);
        out.writeFloat("angularDamping", body.angularDamping);
        out.writeFloat("gravityScale", body.gravityScale);
        out.writeFloat("surfaceSpeed", body.surfaceSpeed);
        out.writeInt("layer", body.layer);
        out.writeInt("mask", body.mask);
        pack(body.pieces);
        out.writeInt("shapeDataLength", packed.length);
        out.writeInts("shapeData", packed, packed.length);
        out.writeObject("position", body.position);
    }

    public void read(Body body, StateReader in) {
        int kind = Checks.between("A body's kind", in.readInt(), Body.STATIC, Body.DYNAMIC);
        body.slot = Checks.between("A body's slot", in.readInt(), Body.NO_SLOT, Checks.MAX_BODIES - 1);
        if (body.slot == Body.NO_SLOT && body.attachment != null) body.attachment.orphan();
        int flags = Checks.between("A body's flags", in.readInt(), 0, 2 * ONE_WAY - 1);
        body.x = Checks.within("A body's x", in.readDouble(), 4.0 * Checks.MAX_COORDINATE);
        body.y = Checks.within("A body's y", in.readDouble(), 4.0 * Checks.MAX_COORDINATE);
        double angle = Checks.within("A body's angle", in.readDouble(), 1e15);
        if (Double.compare(angle, body.angle) != 0) body.setAngle(angle);
        body.rotation.moveTo((float) angle, 0);
        body.velocityX = Checks.within("A velocity", in.readFloat(), Checks.MAX_SPEED);
        body.velocityY = Checks.within("A velocity", in.readFloat(), Checks.MAX_SPEED);
        body.spin = Checks.within("An angular velocity", in.readFloat(), Checks.HUGE);
        body.forceX = Checks.within("A force", in.readFloat(), Checks.HUGE);
        body.forceY = Checks.within("A force", in.readFloat(), Checks.HUGE);
        body.torque = Checks.within("A torque", in.readFloat(), Checks.HUGE);
        body.stillSeconds = Checks.share("A time at rest", in.readFloat());
        float density = Checks.between("Density", in.readFloat(), Checks.MIN_DENSITY, Checks.MAX_DENSITY);
        body.friction = Checks.coefficient("Friction", in.readFloat());
        body.restitution = Checks.share("Restitution", in.readFloat());
        body.rollingResistance = Checks.coefficient("Rolling resistance", in.readFloat());
        body.damping = Checks.coefficient("Damping", in.readFloat());
        body.angularDamping = Checks.coefficient("Damping", in.readFloat());
        body.gravityScale = Checks.within("A gravity scale", in.readFloat(), 1000f);
        body.surfaceSpeed = Checks.within("A surface speed", in.readFloat(), Checks.MAX_SPEED);
        int layer = in.readInt();
        int mask = in.readInt();
        boolean reshaped = readPieces(body, in) || kind != body.kind;
        body.position = in.readObject(Position.class);

        boolean fixedRotation = (flags & FIXED_ROTATION) != 0;
        boolean sensor = (flags & SENSOR) != 0;
        boolean oneWay = (flags & ONE_WAY) != 0;
        boolean reweigh = reshaped || density != body.density || fixedRotation != body.fixedRotation;
        body.stale |=
                reshaped || layer != body.layer || mask != body.mask || sensor != body.sensor || oneWay != body.oneWay;
        body.kind = kind;
        body.awake = (flags & AWAKE) != 0;
        body.fixedRotation = fixedRotation;
        body.sensor = sensor;
        body.oneWay = oneWay;
        body.density = density;
        body.layer = layer;
        body.mask = mask;
        if (reshaped || body.pieces.length == 0) Body.checkPieces(kind, body.pieces);
        if (reweigh) body.weigh();
    }

    /** Returns whether they differ from the body's. Usually they do not, and then nothing is made. */
    private boolean readPieces(Body body, StateReader in) {
        pack(body.pieces);
        int length = in.readCount();
        int[] data = length == packed.length ? packed : new int[length];
        for (int i = 0; i < length; i++) {
            int value = in.readInt();
            if (value == data[i]) continue;
            if (data == packed) data = packed.clone();
            data[i] = value;
        }
        if (data == packed) return false;
        body.pieces = unpack(data);
        return true;
    }

    /** Readies the numbers of these pieces, so that writing them makes no garbage. */
    public void pack(Piece[] current) {
        if (pieces == current) return;
        int length = 0;
        for (Piece piece : current) length += 3 + (hasOwnMaterial(piece) ? 3 : 0) + 2 * piece.count;
        pieces = current;
        packed = new int[length];
        int at = 0;
        for (Piece piece : current) {
            Material material = piece.material;
            packed[at++] = piece.count << COUNT_SHIFT
                    | (material.sensor() ? SENSOR : 0)
                    | (material.oneWay() ? ONE_WAY : 0)
                    | (hasOwnMaterial(piece) ? OWN_MATERIAL : 0);
            packed[at++] = piece.shape;
            packed[at++] = Float.floatToIntBits(piece.radius);
            if (hasOwnMaterial(piece)) {
                packed[at++] = Float.floatToIntBits(material.density());
                packed[at++] = Float.floatToIntBits(material.friction());
                packed[at++] = Float.floatToIntBits(material.restitution());
            }
            for (int i = 0; i < piece.count; i++) {
                packed[at++] = Float.floatToIntBits(piece.x(i));
                packed[at++] = Float.floatToIntBits(piece.y(i));
            }
        }
    }

    private static boolean hasOwnMaterial(Piece piece) {
        Material material = piece.material;
        return material.density() != 1
                || material.friction() != Material.INHERIT
                || material.restitution() != Material.INHERIT;
    }

    private static Piece[] unpack(int[] data) {
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0; at < data.length; ) {
            int head = data[at++];
            boolean own = (head & OWN_MATERIAL) != 0;
            float[] points =
                    new float[2 * Checks.between("The number of corners", head >> COUNT_SHIFT, 1, Piece.MAX_CORNERS)];
            if (data.length - at < 2 + (own ? 3 : 0) + points.length)
                throw new IllegalArgumentException("a shape is cut short");
            int shape = Checks.between("A shape's number", data[at++], 0, pieces.size());
            float radius = Float.intBitsToFloat(data[at++]);
            float density = own ? Float.intBitsToFloat(data[at++]) : 1;
            float friction = own ? Float.intBitsToFloat(data[at++]) : Material.INHERIT;
            float restitution = own ? Float.intBitsToFloat(data[at++]) : Material.INHERIT;
            for (int i = 0; i < points.length; i++) points[i] = Float.intBitsToFloat(data[at++]);
            Material material =
                    new Material(density, friction, restitution, (head & SENSOR) != 0, (head & ONE_WAY) != 0);
            pieces.add(new Piece(points, radius, material, shape));
        }
        return pieces.toArray(new Piece[0]);
    }
}
