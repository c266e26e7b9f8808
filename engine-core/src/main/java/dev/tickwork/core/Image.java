package dev.tickwork.core;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A picture file: PNG or JPEG, and Aseprite with {@code engine-assets}. There is one handle for each name. */
public final class Image implements Asset {
    private static final ConcurrentHashMap<String, Image> BY_NAME = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final String name;
    private final int index = COUNT.getAndIncrement();
    private final Sprite whole = new Sprite(this, 0, 0, Sprite.WHOLE, Sprite.WHOLE);

    private Image(String name) {
        this.name = name;
    }

    public static Image of(String name) {
        return BY_NAME.computeIfAbsent(name, Image::new);
    }

    @Override
    public String name() {
        return name;
    }

    /** Returns a small number for a renderer to index its tables by. It differs between processes: never step on it. */
    public int index() {
        return index;
    }

    /** Returns a sprite of all of this picture. */
    public Sprite whole() {
        return whole;
    }

    /** Returns a sprite of one rectangle of this picture, in pixels from its top-left corner. */
    public Sprite region(int x, int y, int width, int height) {
        return new Sprite(this, x, y, width, height);
    }

    @Override
    public String toString() {
        return name;
    }
}
