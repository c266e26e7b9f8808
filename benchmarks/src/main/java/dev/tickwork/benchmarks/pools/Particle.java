package dev.tickwork.benchmarks.pools;

/** The pooled object. */
class Particle {
    int x;
    int y;
    int velocityX;
    int velocityY;

    static int startX(int serial) {
        return serial & 1023;
    }

    static int startY(int serial) {
        return serial >> 3 & 1023;
    }

    static int startVelocityX(int serial) {
        return (serial & 7) - 3;
    }

    static int startVelocityY(int serial) {
        return (serial >> 2 & 7) - 4;
    }

    final void launch(int serial) {
        x = startX(serial);
        y = startY(serial);
        velocityX = startVelocityX(serial);
        velocityY = startVelocityY(serial);
    }

    final int move() {
        x += velocityX;
        y += velocityY;
        return x + y;
    }

    /** One that knows its place in a list, so that it can be removed without a search. */
    static final class Listed extends Particle {
        int index;
    }
}
