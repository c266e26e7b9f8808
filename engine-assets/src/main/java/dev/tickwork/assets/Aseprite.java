package dev.tickwork.assets;

import dev.tickwork.assets.internal.aseprite.Catalog;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.AssetContent;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An {@code .aseprite} or {@code .ase} file, or a sprite sheet's {@code .json} export. There is one handle for each
 * name, and its file is read on first use. Frames are counted from 0.
 *
 * <pre>{@code
 * static final Aseprite HERO = Aseprite.of("hero.aseprite");
 *
 * canvas.sprite(HERO.animation("run").at(ticksRunning), position);
 * }</pre>
 *
 * <p>A bad file, or a tag or slice that it lacks, is a {@link dev.tickwork.core.TickworkException}.
 */
public final class Aseprite implements Asset {
    private static final int DEFAULT_TICKS_PER_SECOND = 60;
    private static final ConcurrentHashMap<String, Aseprite> BY_NAME = new ConcurrentHashMap<>();

    private final String name;
    private final AssetContent<Catalog> catalog;

    private Aseprite(String name) {
        this.name = name;
        catalog = Catalog.of(name);
    }

    public static Aseprite of(String name) {
        return BY_NAME.computeIfAbsent(name, Aseprite::new);
    }

    @Override
    public String name() {
        return name;
    }

    /** Returns the canvas's width in pixels. In a sheet of frames of several sizes it is the first one's. */
    public int width() {
        return frame(0).width();
    }

    /** Returns the canvas's height in pixels. */
    public int height() {
        return frame(0).height();
    }

    public int frameCount() {
        return catalog().outline().frames().size();
    }

    /** Returns a frame with its visible layers flattened. It has the canvas's size even if the export trimmed it. */
    public Sprite frame(int index) {
        return catalog().sprite(index);
    }

    /** Returns how long a frame lasts, in milliseconds. */
    public int millis(int frame) {
        return catalog().frame(frame).millis();
    }

    /** Returns the number of a frame that {@link #frame} or one of this file's animations gave. */
    public int indexOf(Sprite frame) {
        return catalog().indexOf(frame);
    }

    /** Returns the tags' names in the file's order. */
    public List<String> tags() {
        return catalog().tagNames();
    }

    /** Returns a loop of all the frames, at 60 ticks a second. */
    public Animation animation() {
        return animation(DEFAULT_TICKS_PER_SECOND);
    }

    /** Returns a loop of all the frames, for a game with its own tick rate. */
    public Animation animation(int ticksPerSecond) {
        return catalog().allFrames(ticksPerSecond);
    }

    /**
     * Returns a tag's frames in its direction, at 60 ticks a second. It loops, unless the tag has a repeat count: then
     * it stops on its last frame. Only the first call for a tag allocates.
     */
    public Animation animation(String tag) {
        return animation(tag, DEFAULT_TICKS_PER_SECOND);
    }

    /** Returns {@link #animation(String)} for a game with its own tick rate. */
    public Animation animation(String tag, int ticksPerSecond) {
        return catalog().animation(tag, ticksPerSecond);
    }

    /** Returns the slices' names in the file's order. */
    public List<String> slices() {
        return catalog().sliceNames();
    }

    /** Returns a slice as it is in one frame, without allocating. */
    public Slice slice(String slice, int frame) {
        return catalog().slice(slice, frame);
    }

    /** Returns a new sprite of the part of a frame that a slice covers. */
    public Sprite region(String slice, int frame) {
        return catalog().region(slice, frame);
    }

    /** Returns a digest of the sizes, durations, tags and slices. Pixels, layers and packing are left out. */
    @Override
    public long fingerprint() {
        return catalog().outline().fingerprint();
    }

    /** Returns the one image that holds all the frames. */
    @Override
    public List<Asset> parts() {
        return List.of(Catalog.imageOf(name));
    }

    @Override
    public String toString() {
        return name;
    }

    private Catalog catalog() {
        return catalog.get();
    }
}
