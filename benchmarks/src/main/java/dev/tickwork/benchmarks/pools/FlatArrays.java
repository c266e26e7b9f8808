package dev.tickwork.benchmarks.pools;

/** The baseline: no objects, only a dense array for each field. */
final class FlatArrays extends Churn {
    private final int[] x;
    private final int[] y;
    private final int[] velocityX;
    private final int[] velocityY;
    private final int[] indexOf;
    private final int[] holderAt;
    private int count;

    FlatArrays(int size) {
        super(size);
        x = new int[size];
        y = new int[size];
        velocityX = new int[size];
        velocityY = new int[size];
        indexOf = new int[size];
        holderAt = new int[size];
    }

    @Override
    void acquire(int holder, int serial) {
        int index = count++;
        x[index] = Particle.startX(serial);
        y[index] = Particle.startY(serial);
        velocityX[index] = Particle.startVelocityX(serial);
        velocityY[index] = Particle.startVelocityY(serial);
        indexOf[holder] = index;
        holderAt[index] = holder;
    }

    @Override
    void free(int holder) {
        int index = indexOf[holder];
        int last = --count;
        x[index] = x[last];
        y[index] = y[last];
        velocityX[index] = velocityX[last];
        velocityY[index] = velocityY[last];
        holderAt[index] = holderAt[last];
        indexOf[holderAt[last]] = index;
    }

    @Override
    long moveAll() {
        int sum = 0;
        for (int i = 0; i < count; i++) {
            x[i] += velocityX[i];
            y[i] += velocityY[i];
            sum += x[i] + y[i];
        }
        return sum;
    }
}
