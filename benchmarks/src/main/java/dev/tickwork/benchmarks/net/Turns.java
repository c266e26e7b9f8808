package dev.tickwork.benchmarks.net;

/** Hears when a {@link Typist} turns, and when a turn shows. Times are of the clock that a machine's processes share. */
interface Turns {
    void pressed(int seat, int turn, long nanos);

    void shown(int seat, int turn, boolean onOwnMachine, long nanos);
}
