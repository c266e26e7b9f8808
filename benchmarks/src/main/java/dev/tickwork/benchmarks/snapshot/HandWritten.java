package dev.tickwork.benchmarks.snapshot;

/** The baseline: copies each field by name, from a known list of objects. It skips storing a reference that is unchanged. */
final class HandWritten implements Keeper {
    private final Thing[] copies;
    private Thing[] saved = {};

    HandWritten(int size) {
        copies = Thing.many(size);
    }

    @Override
    public void save(Thing[] things) {
        saved = things;
        for (int i = 0; i < copies.length; i++) copy(things[i], copies[i]);
    }

    @Override
    public Thing[] restore() {
        Thing[] things = saved;
        for (int i = 0; i < copies.length; i++) copy(copies[i], things[i]);
        return things;
    }

    private static void copy(Thing from, Thing to) {
        to.id = from.id;
        to.health = from.health;
        to.x = from.x;
        to.y = from.y;
        to.velocityX = from.velocityX;
        to.velocityY = from.velocityY;
        to.born = from.born;
        to.awake = from.awake;
        if (to.target != from.target) to.target = from.target;
    }
}
