package dev.tickwork.samples.tumble;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidContact;
import dev.tickwork.rigid.RigidWorld;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what happened in a step into damage, noise and dust. */
final class Impacts {
    private static final float GENTLE = 45; // px/s; a slower knock does nothing
    private static final float AUDIBLE = 2_000; // the least impulse that makes a sound
    private static final float LOUD = 150_000; // the impulse that sounds at full strength
    private static final float STUNNING = 5_000; // the impulse that fells a knight
    private static final float BLAST_RADIUS = 80;
    private static final float BLAST_SPEED = 420; // px/s at the centre
    private static final int POINTS_PER_PART = 25;

    private final transient List<RigidBody> nearby = new ArrayList<>(Site.MOST_BODIES);

    /** The player whose shot last hit something. They get the points for all that follows. */
    @Nullable
    Catapult culprit;

    void step(RigidWorld world, Tick tick) {
        for (RigidContact contact = world.firstContact(); contact != null; contact = contact.next()) {
            if (!contact.isHit() || contact.speed() < GENTLE) continue;
            if (contact.body().owner() instanceof Part part) strike(part, contact, tick);
            if (contact.otherOwner() instanceof Part part) strike(part, contact, tick);
            float force = contact.impulse() / LOUD;
            if (force > 0.1f) tick.play(Art.DUST).at(contact.x(), contact.y()).strength(Math.min(1.6f, 0.5f + force));
            if (force > 0.8f) tick.shake(Math.min(4, 1.5f * force));
        }
        for (int i = 0; i < world.brokenJointCount(); i++) {
            Joint joint = world.brokenJoint(i);
            tick.play(Sounds.SNAP).at(joint.x(), joint.y());
            tick.play(Art.SPARKS).at(joint.x(), joint.y());
        }
        for (int i = world.bodyCount() - 1; i >= 0; i--) {
            if (!(world.body(i).owner() instanceof Part part)) continue;
            if (part.isBroken()) smash(part, world, tick);
            else if (isLost(part.body) || (part.life > 0 && --part.life == 0)) world.remove(part.body);
        }
    }

    private static boolean isLost(RigidBody body) {
        return body.y() > Tumble.HEIGHT + 90 || body.x() < -100 || body.x() > Tumble.WIDTH + 100;
    }

    private void strike(Part part, RigidContact contact, Tick tick) {
        part.damage += part.kind == Kind.BOMB ? Material.POWDER.toughness : contact.impulse() / part.body.mass();
        if (part.thrower != null) culprit = part.thrower;
        if (part.knight != null && contact.impulse() > STUNNING) part.knight.isHurt = true;
        if (contact.impulse() < AUDIBLE) return;
        // Harder blows are louder, and heavier parts sound lower.
        tick.play(part.kind.material.struck)
                .at(contact.x(), contact.y())
                .strength(Math.min(1.3f, (float) Math.sqrt(contact.impulse() / LOUD)))
                .pitch(Maths.clamp(1.4f - part.body.mass() / 1500, 0.7f, 1.4f));
    }

    private void smash(Part part, RigidWorld world, Tick tick) {
        Material material = part.kind.material;
        float x = part.body.x();
        float y = part.body.y();
        part.breakUp(world);
        if (culprit != null && part.life == 0) culprit.score += POINTS_PER_PART;
        tick.play(material.broken).at(x, y);
        tick.play(material == Material.GLASS ? Art.SHARDS : Art.CHIPS).at(x, y).color(material.chipColor);
        if (material == Material.POWDER) explode(x, y, world, tick);
    }

    private void explode(float x, float y, RigidWorld world, Tick tick) {
        world.bodiesInCircle(x, y, BLAST_RADIUS / 2, RigidWorld.ALL_LAYERS, nearby);
        for (int i = 0; i < nearby.size(); i++) {
            if (nearby.get(i).owner() instanceof Part part) part.damage += BLAST_SPEED / 2;
        }
        world.blast(x, y, BLAST_RADIUS, BLAST_SPEED, RigidWorld.ALL_LAYERS);
        tick.play(Art.SMOKE).at(x, y);
        tick.play(Art.FIRE).at(x, y);
        tick.play(Art.SPARKS).at(x, y).strength(2.5f);
        tick.shake(7);
    }
}
