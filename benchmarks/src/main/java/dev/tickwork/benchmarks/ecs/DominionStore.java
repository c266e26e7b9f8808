package dev.tickwork.benchmarks.ecs;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.tickwork.benchmarks.ecs.Components.Mark;
import dev.tickwork.benchmarks.ecs.Components.Place;
import dev.tickwork.benchmarks.ecs.Components.Velocity;

/** Dominion, with reused marks and the queries that hand over components alone. */
final class DominionStore implements Store {
    private final Dominion dominion;
    private final Entity[] held;
    private final Mark[] spares;

    DominionStore(int size) {
        System.setProperty("dominion.show-banner", "false");
        dominion = Dominion.create();
        held = new Entity[size];
        spares = Mark.spares(size);
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        held[holder] = dominion.createEntity(new Place().set(x, y), new Velocity().set(velocityX, velocityY));
    }

    @Override
    public void destroy(int holder) {
        dominion.deleteEntity(held[holder]);
    }

    @Override
    public void move() {
        for (Results.With2<Place, Velocity> match : dominion.findCompositionsWith(Place.class, Velocity.class)) {
            match.comp1().moveBy(match.comp2());
        }
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int i = 0; i < holders.length; i++) held[holders[i]].add(spares[i].set(holders[i]));
        long sum = 0;
        for (Mark mark : dominion.findCompositionsWith(Mark.class)) sum += mark.worth;
        for (int holder : holders) held[holder].removeType(Mark.class);
        return sum;
    }

    @Override
    public float x(int holder) {
        return held[holder].get(Place.class).x;
    }

    @Override
    public float y(int holder) {
        return held[holder].get(Place.class).y;
    }

    @Override
    public void close() {
        dominion.close();
    }
}
