package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.math.Rng;
import dev.tickwork.memory.States;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private final RigidWorld world = stack(2);
    private final Joint hinge = world.add(Joint.hinge(world.body(1), world.body(2), 0, -1));

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -Float.MAX_VALUE})
    void everyNumberThatEntersIsCheckedAndARefusalChangesNothing(float bad) {
        Joint drag = world.add(Joint.drag(last(world), 0, -1, 1));
        Object[] state = {world, new RigidCharacter(last(world))};
        States states = states();
        long hash = states.hash(state);
        int refused = 0;
        for (Object target : List.of(world, last(world), hinge, BOX, state[1])) {
            for (Method method : target.getClass().getDeclaredMethods()) {
                if (!Modifier.isPublic(method.getModifiers()) || method.getReturnType() == float.class) continue;
                Class<?>[] types = method.getParameterTypes();
                for (int i = 0; i < types.length; i++) {
                    if (types[i] != float.class) continue;
                    Object[] arguments = new Object[types.length];
                    for (int k = 0; k < types.length; k++) arguments[k] = k == i ? bad : sample(types[k], k);
                    Object receiver = method.getName().equals("setTarget") ? drag : target;
                    assertThatThrownBy(() -> method.invoke(receiver, arguments), "%s, argument %d", method, i)
                            .isInstanceOf(InvocationTargetException.class)
                            .hasCauseInstanceOf(IllegalArgumentException.class);
                    assertThat(states.hash(state)).as(method.toString()).isEqualTo(hash);
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    private Object sample(Class<?> type, int place) {
        if (type == float.class) return 0.1f * (place + 1);
        if (type == int.class) return 1;
        if (type == boolean.class) return true;
        if (type == Shape.class) return BOX;
        return type == RigidBody.class ? world.body(place == 0 ? 1 : 2) : new ArrayList<>();
    }

    @Test
    void aRemovedBodyTakesItsJointsAndIsCaughtAfterward() {
        RigidBody gone = last(world);
        assertThat(world.remove(gone)).isTrue();
        assertThat(world.remove(gone)).isFalse();
        assertThat(hinge.world()).isNull();
        assertThatThrownBy(() -> world.add(hinge)).hasMessageContaining("was removed");
        assertThatThrownBy(() -> gone.applyImpulse(1, 0)).hasMessageContaining("in no world");
        assertThatThrownBy(() -> empty().add(world.body(0))).hasMessageContaining("already in a world");
        assertThatThrownBy(() -> Joint.weld(gone, gone, 0, 0)).hasMessageContaining("two bodies");
        assertThatThrownBy(() -> world.body(0).setVelocity(1, 0)).hasMessageContaining("kinematic");
    }

    @Test
    void theMostExtremeValuesLeaveAWorldThatStillSavesAndLoads() {
        Rng random = new Rng(5);
        Float[] sizes = {1 / 128f, 1f, 1e5f};
        for (int trial = 0; trial < 40; trial++) {
            RigidWorld wild =
                    floored().setGravity(0, trial % 2 == 0 ? 1e7f : 10).setSubsteps(1 + trial % 4);
            for (int i = 0; i < 6; i++) {
                RigidBody body = wild.add(RigidBody.dynamic(i, -i, Shape.box(random.pick(sizes), random.pick(sizes))));
                body.setDensity(random.nextBoolean() ? 1e-9f : 1e9f)
                        .setVelocity(random.nextFloat(-1e6f, 1e6f), 1e6f)
                        .setRestitution(1);
                body.applyImpulse(1e24f, 0, 1e6f, 1e6f).applyTorque(1e24f);
                if (i % 2 == 1) wild.add(Joint.weld(wild.body(i), body, 1e6f, 0));
            }
            for (int step = 0; step < 20; step++) wild.step(trial % 3 == 0 ? 1 : trial % 3 == 1 ? 1e-5f : STEP);
            States states = states();
            assertThat(states.hash(states.fromBytes(states.toBytes(wild), RigidWorld.class)))
                    .isEqualTo(states.hash(wild));
        }
    }
}
