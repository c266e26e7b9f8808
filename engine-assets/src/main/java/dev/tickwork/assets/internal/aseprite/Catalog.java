package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.Slice;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.core.Animation;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file's frames, tags and slices as the engine's types. It holds no pixels and none of the file's bytes. It is never
 * read again, since a simulation that reads durations or slices must see the same ones throughout a run.
 */
public final class Catalog {
    /** Added to a file's name, this names the image of all its frames. The bare name is the first frame alone. */
    static final String ALL_FRAMES = "#frames";

    private static final int MOST_NAMES_LISTED = 40;
    private static final ConcurrentHashMap<String, AssetContent<Catalog>> BY_FILE = new ConcurrentHashMap<>();

    /** The animations made so far at one tick rate: one for each tag, then the loop of all frames. */
    private record Rate(
            int ticksPerSecond,
            AtomicReferenceArray<@Nullable Animation> made,
            @Nullable Rate next) {}

    private final String file;
    private final Outline outline;
    private final Grid grid;
    private final Sprite[] sprites;
    private final List<String> tagNames;
    private final List<String> sliceNames;
    private final Map<String, Integer> tagIndex;
    private final Map<String, Integer> sliceIndex;
    private final Set<String> warned = Collections.newSetFromMap(new ConcurrentHashMap<>());
    private volatile @Nullable Rate rates;

    private Catalog(String file, Source source) {
        this.file = file;
        outline = source.outline();
        grid = Grid.of(file, outline.frames());
        Image image = imageOf(file);
        sprites = new Sprite[outline.frames().size()];
        for (int i = 0; i < sprites.length; i++) {
            Outline.Frame frame = outline.frames().get(i);
            sprites[i] = image.region(grid.x(i), grid.y(i), frame.width(), frame.height());
        }
        tagNames = outline.tags().stream().map(Tag::name).toList();
        sliceNames = outline.slices().stream().map(SliceTrack::name).toList();
        tagIndex = index(tagNames, "tag");
        sliceIndex = index(sliceNames, "slice");
        source.warnings().forEach(this::warnOnce);
    }

    public static AssetContent<Catalog> of(String file) {
        return BY_FILE.computeIfAbsent(
                file, name -> AssetContent.kept(name, () -> new Catalog(name, Source.read(name))));
    }

    /** Returns the file's catalog, made from {@code source} if there is none yet. */
    static Catalog of(String file, Source source) {
        return of(file).get(() -> new Catalog(file, source));
    }

    public static Image imageOf(String file) {
        return Image.of(file + ALL_FRAMES);
    }

    public Outline outline() {
        return outline;
    }

    Grid grid() {
        return grid;
    }

    public List<String> tagNames() {
        return tagNames;
    }

    public List<String> sliceNames() {
        return sliceNames;
    }

    public Sprite sprite(int index) {
        return sprites[checked(index)];
    }

    public Outline.Frame frame(int index) {
        return outline.frames().get(checked(index));
    }

    public int indexOf(Sprite frame) {
        int index = grid.frameAt(frame.x(), frame.y());
        if (index < 0 || index >= sprites.length || !sprites[index].equals(frame)) {
            throw new IllegalArgumentException(frame + " is not a frame of " + file);
        }
        return index;
    }

    public Animation animation(String tag, int ticksPerSecond) {
        return animation(find(tagIndex, tagNames, "tag", tag), ticksPerSecond);
    }

    public Animation allFrames(int ticksPerSecond) {
        return animation(tagNames.size(), ticksPerSecond);
    }

    public Slice slice(String name, int frame) {
        return outline.slices().get(find(sliceIndex, sliceNames, "slice", name)).at(checked(frame));
    }

    public Sprite region(String name, int frame) {
        Slice.Area bounds = slice(name, frame).bounds();
        Sprite whole = sprites[frame];
        int left = Math.max(0, bounds.x());
        int top = Math.max(0, bounds.y());
        int width = Math.min(whole.width(), bounds.x() + bounds.width()) - left;
        int height = Math.min(whole.height(), bounds.y() + bounds.height()) - top;
        if (width <= 0 || height <= 0) {
            throw new TickworkException(
                    file + ": slice " + Place.quote(name) + " covers none of the frame at index " + frame);
        }
        return whole.image().region(whole.x() + left, whole.y() + top, width, height);
    }

    void warnOnce(String warning) {
        if (warned.size() < 2 * Limits.WARNINGS && warned.add(warning)) log().warn("{}: {}", file, warning);
    }

    private Animation animation(int index, int ticksPerSecond) {
        AtomicReferenceArray<@Nullable Animation> made = rate(ticksPerSecond).made;
        Animation known = made.get(index);
        if (known != null) return known;
        Tag tag = index < tagNames.size()
                ? outline.tags().get(index)
                : new Tag("", 0, sprites.length - 1, Tag.Direction.FORWARD, 0);
        Animation fresh = play(tag, ticksPerSecond);
        // State may point at an animation, so two games on two threads must get the same object.
        Animation rival = made.compareAndExchange(index, null, fresh);
        return rival == null ? fresh : rival;
    }

    private Rate rate(int ticksPerSecond) {
        Rate known = knownRate(ticksPerSecond);
        return known != null ? known : addRate(ticksPerSecond);
    }

    private @Nullable Rate knownRate(int ticksPerSecond) {
        Rate rate = rates;
        while (rate != null && rate.ticksPerSecond != ticksPerSecond) {
            rate = rate.next;
        }
        return rate;
    }

    private synchronized Rate addRate(int ticksPerSecond) {
        if (ticksPerSecond < 1 || ticksPerSecond > 1000) {
            throw new IllegalArgumentException("The tick rate must be from 1 to 1000, not " + ticksPerSecond);
        }
        Rate rate = knownRate(ticksPerSecond);
        if (rate == null) {
            rate = new Rate(ticksPerSecond, new AtomicReferenceArray<>(tagNames.size() + 1), rates);
            rates = rate;
        }
        return rate;
    }

    private Animation play(Tag tag, int ticksPerSecond) {
        int[] sequence = tag.sequence();
        double[] ticks = new double[sequence.length];
        long millis = 0;
        double end = 0;
        for (int i = 0; i < ticks.length; i++) {
            // Measured from the start, so that rounding does not add up and push a frame past a whole tick.
            millis += frame(sequence[i]).millis();
            ticks[i] = millis * ticksPerSecond / 1000.0 - end;
            end += ticks[i];
        }
        Animation loop =
                Animation.of(Arrays.stream(sequence).mapToObj(this::sprite).toList(), ticks);
        return tag.repeat() == 0 ? loop : loop.once();
    }

    private int checked(int frame) {
        if (frame < 0 || frame >= sprites.length) {
            throw new TickworkException(
                    file + ": has no frame at index " + frame + "; its indices are 0 to " + (sprites.length - 1));
        }
        return frame;
    }

    private Map<String, Integer> index(List<String> names, String kind) {
        Map<String, Integer> index = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            if (index.putIfAbsent(names.get(i), i) != null) {
                warnOnce("more than one " + kind + " is named " + Place.quote(names.get(i)) + "; the first is used");
            }
        }
        return index;
    }

    private int find(Map<String, Integer> index, List<String> names, String kind, String name) {
        Integer found = index.get(name);
        if (found != null) return found;
        List<String> listed = names.stream()
                .limit(MOST_NAMES_LISTED)
                .map(Place::quote)
                .collect(Collectors.toCollection(ArrayList::new));
        if (names.size() > listed.size()) listed.add("and " + (names.size() - listed.size()) + " more");
        throw new TickworkException(file + ": has no " + kind + " " + Place.quote(name) + "; "
                + (names.isEmpty() ? "it has none" : "its " + kind + "s are " + String.join(", ", listed)));
    }

    /** Not a field, because starting the logger would delay the first frame. */
    private static Logger log() {
        return LoggerFactory.getLogger(Catalog.class);
    }
}
