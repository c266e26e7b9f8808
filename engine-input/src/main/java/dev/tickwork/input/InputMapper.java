package dev.tickwork.input;

import java.util.List;

/**
 * Turns what happens on the {@link Devices} into each local seat's actions, tick by tick. It follows changes to its
 * {@link Bindings} at once, and listens to its devices for as long as they live. Use it from their thread.
 *
 * <p>With one seat, every pad drives it. With more, a pad that is plugged in takes the seat it last had if that is
 * free, or else the lowest seat that has no pad. No pad ever moves because another was unplugged.
 */
public final class InputMapper {
    private final Bindings bindings;
    private final Devices devices;
    private final SeatMapper[] seats;
    private final PadSeats padSeats;
    private List<Binding> followed = List.of();

    /** Starts listening for {@code seats} local players. Controls that are held already count from their next press. */
    public InputMapper(Bindings bindings, Devices devices, int seats) {
        if (seats < 1) {
            throw new IllegalArgumentException("there must be at least 1 seat, got " + seats);
        }
        this.bindings = bindings;
        this.devices = devices;
        this.seats = new SeatMapper[seats];
        for (int seat = 0; seat < seats; seat++) {
            this.seats[seat] = new SeatMapper();
        }
        padSeats = new PadSeats(seats);
        devices.attach(this);
    }

    /**
     * Sets the actions of {@code out} for the seat's next tick, leaving the rest of the frame alone. Call it once for
     * each tick and seat. A tap since the last call is down on this tick and up on the next, and up to four taps of an
     * action queue in that way.
     *
     * @param nanos the present time on the clock that stamps the devices' reports, for the windows of chords
     */
    public void sample(int seat, long nanos, InputFrame out) {
        followBindings();
        seat(seat).sample(nanos, devices, padSeats.padsOf(seat), out);
    }

    /** Returns true for seat 0, and for another seat from the first press of one of its bound controls onward. */
    public boolean isActive(int seat) {
        return seat(seat).hasJoined() || seat == 0;
    }

    /** Returns the seat that a pad drives, or -1 if it has none. */
    public int seatOf(int pad) {
        return padSeats.seatOf(pad);
    }

    /**
     * Drops the presses that no tick has seen, and ignores held controls until they are pressed again. Call it when a
     * menu has had the input, so that the key that closes the menu does not also jump.
     */
    public void discard() {
        for (SeatMapper seat : seats) {
            seat.discard();
        }
    }

    void controlChanged(int source, int control, boolean down, long nanos) {
        followBindings();
        if (source == Devices.DESK) {
            for (SeatMapper seat : seats) {
                seat.controlChanged(source, control, down, nanos);
            }
            return;
        }
        if (down) {
            // A spare pad takes over a seat that has come free since it was plugged in.
            padSeats.seat(source);
        }
        int seat = padSeats.seatOf(source);
        if (seat != PadSeats.NO_SEAT) {
            seats[seat].controlChanged(source, control, down, nanos);
        }
    }

    void padConnected(int pad, boolean connected) {
        if (connected) {
            padSeats.seat(pad);
        } else {
            padSeats.unseat(pad);
        }
    }

    private SeatMapper seat(int seat) {
        if (seat < 0 || seat >= seats.length) {
            throw new IllegalArgumentException("local seats are 0 to " + (seats.length - 1) + ", got " + seat);
        }
        return seats[seat];
    }

    @SuppressWarnings("ReferenceEquality") // Bindings replaces its list on every change.
    private void followBindings() {
        if (followed == bindings.entries()) {
            return;
        }
        followed = bindings.entries();
        for (int i = 0; i < seats.length; i++) {
            int seat = i;
            seats[seat].rebind(
                    followed.stream().filter(entry -> entry.appliesTo(seat)).toList());
        }
    }
}
