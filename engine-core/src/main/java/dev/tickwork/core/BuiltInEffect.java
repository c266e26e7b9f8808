package dev.tickwork.core;

/** The effects that core itself carries out. */
enum BuiltInEffect implements Effect {
    SHAKE,
    QUIT;

    @Override
    public boolean waitsForConfirmation() {
        return this == QUIT;
    }
}
