package dev.tickwork.rigid.internal.geometry;

/**
 * What sets one shape apart from the rest of its body.
 *
 * @param density multiplies the body's
 * @param friction replaces the body's, unless it is {@link #INHERIT}
 * @param restitution likewise
 */
public record Material(float density, float friction, float restitution, boolean sensor, boolean oneWay) {
    public static final float INHERIT = -1;
    public static final Material PLAIN = new Material(1, INHERIT, INHERIT, false, false);

    public Material {
        Checks.between("A shape's density", density, 1e-6f, 1e6f);
        if (friction != INHERIT) Checks.coefficient("Friction", friction);
        if (restitution != INHERIT) Checks.share("Restitution", restitution);
    }
}
