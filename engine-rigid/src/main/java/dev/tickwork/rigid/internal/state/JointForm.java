package dev.tickwork.rigid.internal.state;

import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Constraint;

/** The stored form of a joint, less its bodies. */
public final class JointForm {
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
        joint.anchorAx = number(in);
        joint.anchorAy = number(in);
        joint.anchorBx = number(in);
        joint.anchorBy = number(in);
        joint.axisX = Checks.within("An axis", in.readFloat(), 1.01f);
        joint.axisY = Checks.within("An axis", in.readFloat(), 1.01f);
        joint.restAngle = Checks.within("A joint's angle", in.readDouble(), 2e15);
        joint.length = number(in);
        joint.limited = in.readBoolean();
        joint.lower = number(in);
        joint.upper = number(in);
        joint.motorSpeed = number(in);
        joint.maxForce = amount(in);
        joint.hertz = Checks.coefficient("A spring's frequency", in.readFloat());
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
