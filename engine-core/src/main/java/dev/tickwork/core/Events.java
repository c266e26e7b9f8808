package dev.tickwork.core;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One scene's events. Any state object can be an event: a record reads best, and an enum constant makes no garbage.
 *
 * <p>They are delivered after {@code step}: higher priority first, then earlier timestamp, then in the order raised.
 * Events raised meanwhile join the same delivery. The engine reuses its own event objects, so do not keep them.
 */
public final class Events implements Restorable {
    /** The most events that one tick delivers, and that may be pending. Past it, a listener is probably looping. */
    static final int LIMIT = 65_536;

    private static final int RESERVED = 128;

    private final ArrayList<Subscription<?>> subscriptions = new ArrayList<>();
    // Events for later ticks, soonest first.
    private final ArrayList<Envelope> waiting = new ArrayList<>();
    private long now;
    private long raised;

    private final transient ArrayList<Envelope> due = new ArrayList<>();
    private final transient ArrayList<Envelope> fresh = new ArrayList<>();
    private final transient ArrayList<Envelope> spare = new ArrayList<>();
    private final transient ArrayList<Envelope> made = new ArrayList<>();
    private final transient ArrayList<Subscription<?>> audience = new ArrayList<>();

    private Events() {}

    /** Returns a new scene's events, with room for a busy tick so that play does not have to make any. */
    static Events forScene() {
        Events events = new Events();
        List.of(events.waiting, events.due, events.fresh).forEach(list -> list.ensureCapacity(RESERVED));
        while (events.made.size() < RESERVED) {
            events.makeSpare();
        }
        return events;
    }

    /** Sends events of {@code type} and its subtypes to {@code listener} for as long as this scene lasts. */
    public <E> void subscribe(Class<E> type, Listener<? super E> listener) {
        subscriptions.add(new Subscription<>(type, listener));
    }

    /** Stops all of {@code listener}'s subscriptions at once, even in the middle of a delivery. */
    @SuppressWarnings("ReferenceEquality") // Two equal listeners are still two listeners.
    public void unsubscribe(Listener<?> listener) {
        for (int i = subscriptions.size() - 1; i >= 0; i--) {
            if (subscriptions.get(i).listener == listener) {
                subscriptions.remove(i).cancelled = true;
            }
        }
    }

    /** Raises one of the game's own events. */
    public Envelope raise(Object event) {
        return envelope().carrying(event);
    }

    /** Raises a {@link CollisionEvent}. The normal points from {@code other} towards {@code subject}. */
    public Envelope collision(Object subject, Object other, float normalX, float normalY) {
        Envelope envelope = envelope();
        return envelope.carrying(envelope.collision.set(subject, other, normalX, normalY));
    }

    /** Raises a {@link DeathEvent}. */
    public Envelope death(Object subject) {
        Envelope envelope = envelope();
        return envelope.carrying(envelope.death.set(subject));
    }

    /** Raises a {@link SpawnEvent}. */
    public Envelope spawn(Object subject, float x, float y) {
        Envelope envelope = envelope();
        return envelope.carrying(envelope.spawn.set(subject, x, y));
    }

    void input(int seat, Enum<?> action, boolean pressed) {
        Envelope envelope = envelope();
        envelope.carrying(envelope.input.set(seat, action, pressed));
    }

    /** Starts one of this scene's ticks. A suspended scene has none, so its delays stand still. */
    void beginTick() {
        now++;
    }

    /** Makes the events raised for a suspended scene part of the state, to be delivered when it resumes. */
    void hold() {
        for (int i = 0; i < fresh.size(); i++) {
            insert(waiting, 0, fresh.get(i), Envelope.BY_TICK);
        }
        fresh.clear();
    }

    void deliver(Game scene, Tick tick) {
        for (int next = 0; sortPending(next); next++) {
            Envelope envelope = due.get(next);
            Object event = envelope.event;
            if (next == LIMIT) {
                throw new IllegalStateException("More than " + LIMIT + " events in tick " + tick.number()
                        + ": is a listener of " + event.getClass().getName() + " raising it again?");
            }
            tick.eventTrace.accept(event);
            scene.onEvent(event, tick);
            notifySubscribers(event, tick);
            spare.add(envelope);
        }
        due.clear();
    }

    private void notifySubscribers(Object event, Tick tick) {
        // A copy, since a listener may subscribe or unsubscribe.
        audience.clear();
        for (int i = 0; i < subscriptions.size(); i++) {
            audience.add(subscriptions.get(i));
        }
        for (int i = 0; i < audience.size(); i++) {
            audience.get(i).offer(event, tick);
        }
    }

    /** Files new envelopes, whose order was open to change until now, and returns whether any is left to deliver. */
    private boolean sortPending(int delivered) {
        while (!waiting.isEmpty() && waiting.get(0).tick <= now) {
            insert(due, delivered, waiting.remove(0), Envelope.BY_DELIVERY);
        }
        for (int i = 0; i < fresh.size(); i++) {
            Envelope envelope = fresh.get(i);
            if (envelope.tick <= now) {
                insert(due, delivered, envelope, Envelope.BY_DELIVERY);
            } else {
                insert(waiting, 0, envelope, Envelope.BY_TICK);
            }
        }
        fresh.clear();
        return delivered < due.size();
    }

    private static void insert(List<Envelope> sorted, int from, Envelope envelope, Comparator<Envelope> order) {
        int low = from;
        for (int high = sorted.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (order.compare(sorted.get(middle), envelope) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        sorted.add(low, envelope);
    }

    private Envelope envelope() {
        if (fresh.size() + waiting.size() >= LIMIT) {
            throw new IllegalStateException("More than " + LIMIT + " events are pending in one scene");
        }
        if (spare.isEmpty()) {
            makeSpare();
        }
        Envelope envelope = spare.remove(spare.size() - 1);
        envelope.priority = 0;
        envelope.tick = now;
        envelope.moment = 0;
        envelope.sequence = raised++;
        fresh.add(envelope);
        return envelope;
    }

    private void makeSpare() {
        Envelope envelope = new Envelope();
        made.add(envelope);
        spare.add(envelope);
    }

    @Override
    public void afterRestore() {
        // Only forged bytes can hold more, and sorting them would take minutes.
        if (waiting.size() > LIMIT) {
            throw new StateException("", "more than " + LIMIT + " events are pending in one scene", "");
        }
        due.clear();
        fresh.clear();
        spare.clear();
        for (int i = 0; i < made.size(); i++) {
            made.get(i).restored = false;
        }
        for (int i = 0; i < waiting.size(); i++) {
            waiting.get(i).restored = true;
        }
        for (int i = 0; i < made.size(); i++) {
            if (!made.get(i).restored) {
                spare.add(made.get(i));
            }
        }
        for (int i = 0; i < subscriptions.size(); i++) {
            subscriptions.get(i).cancelled = false;
        }
    }

    /** A raised event on its way. Set its order straight after raising it, and do not keep it. */
    public static final class Envelope {
        private static final Comparator<Envelope> BY_TICK =
                (a, b) -> a.tick != b.tick ? Long.compare(a.tick, b.tick) : Long.compare(a.sequence, b.sequence);
        private static final Comparator<Envelope> BY_DELIVERY = (a, b) -> {
            if (a.priority != b.priority) {
                return Integer.compare(b.priority, a.priority);
            }
            return a.moment != b.moment ? Float.compare(a.moment, b.moment) : Long.compare(a.sequence, b.sequence);
        };

        private Object event = "";
        private int priority;
        private long tick;
        private float moment;
        private long sequence;

        private final transient CollisionEvent collision = new CollisionEvent();
        private final transient DeathEvent death = new DeathEvent();
        private final transient SpawnEvent spawn = new SpawnEvent();
        private final transient InputEvent input = new InputEvent();
        private transient boolean restored;

        private Envelope() {}

        private Envelope carrying(Object event) {
            this.event = event;
            return this;
        }

        /** Sets the priority. Higher goes first, and the default is 0. */
        public Envelope priority(int priority) {
            this.priority = priority;
            return this;
        }

        /** Stamps the moment within its tick, from 0 (the default) to 1, such as a contact's time of impact. */
        public Envelope at(float moment) {
            if (!(moment >= 0 && moment <= 1)) {
                throw new IllegalArgumentException("An event's moment is from 0 to 1, not " + moment);
            }
            this.moment = moment;
            return this;
        }

        /** Holds the event back for {@code ticks} of this scene's ticks. It is dropped if the scene ends first. */
        public Envelope after(int ticks) {
            if (ticks < 0) {
                throw new IllegalArgumentException("An event cannot be delayed by " + ticks + " ticks");
            }
            tick += ticks;
            return this;
        }
    }

    private static final class Subscription<E> {
        private final Class<E> type;
        private final Listener<? super E> listener;
        private transient boolean cancelled;

        Subscription(Class<E> type, Listener<? super E> listener) {
            this.type = type;
            this.listener = listener;
        }

        void offer(Object event, Tick tick) {
            if (!cancelled && type.isInstance(event)) {
                listener.on(type.cast(event), tick);
            }
        }
    }
}
