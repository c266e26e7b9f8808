package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Grid;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.World;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what lies at a point of the world, and the game's own object behind it. */
public final class Picker {
    private static final int MOST_OBJECTS = 500_000;

    /** The paths from the root, as labels, to a body and to the object that has it, which may be the body itself. */
    public record Pick(List<String> owner, List<String> body) {}

    private record Place(@Nullable Place parent, String label, Object value) {
        List<String> labels() {
            List<String> labels = new ArrayList<>();
            for (Place at = this; at.parent != null; at = at.parent) labels.add(at.label);
            Collections.reverse(labels);
            return labels;
        }
    }

    private record Hit(Place body, @Nullable Object owner, float distance, float area) {}

    private final Browser browser;
    private final float x;
    private final float y;
    private final float reach;
    private final IdentityHashMap<Object, Place> places = new IdentityHashMap<>();

    /** For each body, the game's object that has it in a field. */
    private final IdentityHashMap<Object, Place> holders = new IdentityHashMap<>();

    private final ArrayDeque<Place> waiting = new ArrayDeque<>();

    /** Worlds and bodies come last, so that {@code enemies[2]} is found before {@code world.bodies[7].owner}. */
    private final ArrayDeque<Place> deferred = new ArrayDeque<>();

    private final List<RigidBody> rigidHits = new ArrayList<>();
    private final List<Hit> hits = new ArrayList<>();

    private Picker(Browser browser, float x, float y, float reach) {
        this.browser = browser;
        this.x = x;
        this.y = y;
        this.reach = reach;
    }

    /** Returns what is within {@code reach} of a point, the likeliest first. */
    public static List<Pick> at(Browser browser, Simulation simulation, float x, float y, float reach) {
        return new Picker(browser, x, y, reach).search(simulation.root());
    }

    private List<Pick> search(Object root) {
        meet(new Place(null, "", root));
        while (places.size() < MOST_OBJECTS && !(waiting.isEmpty() && deferred.isEmpty())) {
            open(waiting.isEmpty() ? deferred.remove() : waiting.remove());
        }
        for (RigidBody body : rigidHits) {
            Place place = places.get(body);
            if (place != null) hits.add(new Hit(place, body.owner(), 0, 0));
        }
        hits.sort(Comparator.comparingDouble(Hit::distance).thenComparingDouble(Hit::area));
        Map<List<String>, Pick> picks = new LinkedHashMap<>();
        for (Hit hit : hits) {
            List<String> owner = ownerOf(hit).labels();
            picks.putIfAbsent(owner, new Pick(owner, hit.body.labels()));
        }
        return List.copyOf(picks.values());
    }

    private Place ownerOf(Hit hit) {
        Place named = hit.owner instanceof Game ? null : places.get(hit.owner);
        return named != null ? named : holders.getOrDefault(hit.body.value, hit.body);
    }

    private void meet(Place place) {
        Object value = place.value;
        if (places.putIfAbsent(value, place) != null) return;
        boolean late =
                Spot.isBody(value) || value instanceof World || value instanceof RigidWorld || value instanceof Crowd;
        (late ? deferred : waiting).add(place);
    }

    private void open(Place place) {
        Object value = place.value;
        Class<?> element = value.getClass().getComponentType();
        if (value instanceof Grid || (element != null && element.isPrimitive())) return;
        if (value instanceof RigidWorld world) {
            rigidHits.addAll(world.bodiesAt(x, y, RigidWorld.ALL_LAYERS, new ArrayList<>()));
        }
        measure(place);
        Members members = browser.membersOf(value);
        boolean holds = members instanceof Members.Named
                && !(value instanceof Game || value instanceof Container || value instanceof Map || Spot.isBody(value));
        for (int i = 0; i < members.size(); i++) {
            Object member = members.value(i);
            if (member == null || Browser.isLeaf(member)) continue;
            if (member instanceof Position && Spot.isBody(value)) continue;
            if (holds && (Spot.isBody(member) || member instanceof Position || isPartOfEntity(value))) {
                holders.putIfAbsent(member, place);
            }
            meet(new Place(place, members.label(i), member));
        }
    }

    private static boolean isPartOfEntity(Object owner) {
        return owner instanceof Members.Named named && named.labels().contains(".id");
    }

    private void measure(Place place) {
        Object value = place.value;
        if (value instanceof RigidBody) return;
        if (value instanceof Body body && (body.tileGrid() != null || body.world() == null)) return;
        Spot spot = Spot.ofItself(browser, value);
        if (spot == null) return;
        float distance = spot.distanceTo(x, y);
        Object owner = value instanceof Body || value instanceof Members ? browser.child(value, ".owner") : null;
        // A point stands for a picture of unknown size, whereas a box needs only a little slack.
        if (distance <= (spot.width() > 0 ? reach / 4 : reach)) {
            hits.add(new Hit(place, owner, distance, spot.width() * spot.height()));
        }
    }
}
