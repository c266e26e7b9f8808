package dev.tickwork.rigid.internal.state;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;

/** The stored form of a joint, less its bodies. */
public final class JointForm {
    /** Bounds an anchor or a length, which spans two points that can lie at opposite ends of the world. */
    private static final float MAX_SPAN = 16 * Checks.MAX_COORDINATE;

    private JointForm() {}

    public static void write(Constraint joint, StateWriter out) {
        out.writeInt("kind", joint.kind);
        out.writeFloat("firstAnchorX", joint.anchorAx);
        out.writeFloat("firstAnchorY", joint.anchorAy);
        out.writeFloat("secondAnchorX", joint.anchorBx);
        out.writeFloat("secondAnchorY", joint.anchorBy);
        out.writeFloat("axisX", joint.axisX);
        out.writeFloat("axisY", joint.axisY);
        out.writeDouble("restAngle", joint.restAngle);
        out.writeFloat("length", joint.length);
        out.writeBoolean("limited", joint.limited);
        out.writeFloat("lowerLimit", joint.lower);
        out.writeFloat("upperLimit", joint.upper);
        out.writeFloat("motorSpeed", joint.motorSpeed);
        out.writeFloat("maxForce", joint.maxForce);
        out.writeFloat("hertz", joint.hertz);
        out.writeFloat("dampingRatio", joint.dampingRatio);
        out.writeFloat("breakForce", joint.breakForce);
        out.writeFloat("breakTorque", joint.breakTorque);
        out.writeBoolean("collides", joint.collides);
        out.writeBoolean("broken", joint.broken);
        out.writeFloat("force", joint.force);
        out.writeFloat("torque", joint.torque);
        out.writeFloats("warmStart", joint.forces, joint.forces.length);
    }

    public static void read(Constraint joint, StateReader in) {
        joint.kind = Checks.between("A joint's kind", in.readInt(), Constraint.HINGE, Constraint.DRAG);
        float firstSpan = joint.kind == Constraint.DRAG ? Checks.MAX_COORDINATE : MAX_SPAN;
        joint.anchorAx = Checks.within("A joint's anchor", in.readFloat(), firstSpan);
        joint.anchorAy = Checks.within("A joint's anchor", in.readFloat(), firstSpan);
        joint.anchorBx = Checks.within("A joint's anchor", in.readFloat(), MAX_SPAN);
        joint.anchorBy = Checks.within("A joint's anchor", in.readFloat(), MAX_SPAN);
        joint.axisX = Checks.within("An axis", in.readFloat(), 1.01f);
        joint.axisY = Checks.within("An axis", in.readFloat(), 1.01f);
        Checks.between("The length of an axis", Body.length(joint.axisX, joint.axisY), 0.99f, 1.01f);
        joint.restAngle = Checks.within("A joint's angle", in.readDouble(), 2e15);
        joint.length = Checks.between("A joint's rest", in.readFloat(), joint.hasLength() ? 0 : -MAX_SPAN, MAX_SPAN);
        joint.limited = in.readBoolean();
        joint.lower = Checks.coordinate("A lower limit", in.readFloat());
        joint.upper = Checks.between("An upper limit", in.readFloat(), joint.lower, Checks.MAX_COORDINATE);
        joint.motorSpeed = Checks.within("A motor's speed", in.readFloat(), Checks.MAX_SPEED);
        joint.maxForce = amount(in);
        boolean motor = joint.motorSpeed != 0 || (joint.maxForce != 0 && joint.kind != Constraint.DRAG);
        if ((joint.limited || motor) && !joint.canBeDriven())
            throw new IllegalArgumentException("a weld or a drag joint has limits or a motor");
        joint.hertz = joint.checkHertz(in.readFloat());
        joint.dampingRatio = Checks.coefficient("A damping ratio", in.readFloat());
        joint.breakForce = amount(in);
        joint.breakTorque = amount(in);
        joint.collides = in.readBoolean();
        joint.broken = in.readBoolean();
        joint.force = amount(in);
        joint.torque = amount(in);
        for (int i = 0; i < joint.forces.length; i++) joint.forces[i] = number(in);
    }

    private static float number(StateReader in) {
        return Checks.within("A joint's value", in.readFloat(), Checks.HUGE);
    }

    private static float amount(StateReader in) {
        return Checks.between("A joint's force", in.readFloat(), 0, Checks.HUGE);
    }
}
