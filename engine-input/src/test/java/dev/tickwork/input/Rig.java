package dev.tickwork.input;

/** Devices, bindings and a mapper on a clock that the test moves by hand. */
final class Rig {
    enum Move {
        LEFT,
        RIGHT,
        JUMP,
        FIRE,
        SPECIAL
    }

    final Bindings bindings = new Bindings();
    final Devices devices = new Devices();
    final InputFrame frame = new InputFrame();
    final InputMapper mapper;

    // Close to overflowing, as System.nanoTime may be.
    long nanos = Long.MAX_VALUE - 20_000_000;

    Rig(int seats) {
        mapper = new InputMapper(bindings, devices, seats);
    }

    void waitMillis(long millis) {
        nanos += millis * 1_000_000;
    }

    void press(Control... controls) {
        for (Control control : controls) {
            devices.button(control, true, nanos);
        }
    }

    void release(Control... controls) {
        for (Control control : controls) {
            devices.button(control, false, nanos);
        }
    }

    void tap(Control control) {
        press(control);
        release(control);
    }

    void tap(int pad, Pad button) {
        devices.padButton(pad, button, true, nanos);
        devices.padButton(pad, button, false, nanos);
    }

    void stick(float x, float y) {
        devices.padSticks(0, x, y, 0, 0, nanos);
    }

    String ticks(int count) {
        return ticks(0, count);
    }

    /** Runs ticks 16 ms apart and gives a word for each: the initials of the actions that are down, or a dot. */
    String ticks(int seat, int count) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < count; i++) {
            waitMillis(16);
            mapper.sample(seat, nanos, frame);
            for (Move move : Move.values()) {
                words.append(frame.isDown(move.ordinal()) ? move.name().substring(0, 1) : "");
            }
            words.append(frame.actions() == 0 ? ". " : " ");
        }
        return words.toString().strip();
    }

    float strength(Move move) {
        return frame.strength(move.ordinal());
    }
}
