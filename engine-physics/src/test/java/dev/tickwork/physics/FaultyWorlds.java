package dev.tickwork.physics;

import java.util.Random;

/** For each correction, a world that meets its fault. It uses only what the first release has, so it runs there too. */
final class FaultyWorlds {
    private FaultyWorlds() {}

    static World make(String correction) {
        World world = new World().setGravity(0, 900);
        switch (correction) {
            case "LIPS" -> {
                world.add(Body.fixed(0, 100, 50, 10));
                world.add(Body.fixed(50, 99.98f, 200, 10));
                world.add(Body.dynamic(10, 90, 10, 10).setVelocityX(60));
            }
            case "SINKING_LIFTS" -> {
                world.add(Body.kinematic(0, 0, 40, 8));
                world.add(Body.dynamic(10, -10, 10, 10));
            }
            case "STACKS" -> {
                world.add(Body.fixed(0, 0, 8, 8));
                for (int i = 0; i < 100; i++) world.add(Body.dynamic(0, -8 - 8 * (i * 37 % 100), 8, 8));
            }
            case "JAMS" -> {
                Scenes.room(world, 0, -300, 60, 300, 10);
                Random random = new Random(2);
                for (int i = 0; i < 60; i++) {
                    int row = i / 5;
                    world.add(Body.dynamic(i % 5 * 11 + random.nextFloat() * 2.9f, -11 - 11 * row, 8, 8)
                            .asCircle());
                }
            }
            default -> throw new IllegalArgumentException(correction);
        }
        return world;
    }

    /** Does what the game would before a tick's step. */
    static void act(String correction, World world, int tick) {
        if (tick != 10) return;
        if (correction.equals("STACKS")) world.remove(world.body(0));
        if (correction.equals("SINKING_LIFTS")) {
            world.body(0).setVelocityY(400);
            world.body(1).setVelocityY(-300);
        }
    }
}
