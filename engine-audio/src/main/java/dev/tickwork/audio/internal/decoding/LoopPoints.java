package dev.tickwork.audio.internal.decoding;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The part of a sound that repeats, in frames: from {@code start} up to but not including {@code end}. */
public record LoopPoints(long start, long end) {
    public static final LoopPoints WHOLE = new LoopPoints(0, Long.MAX_VALUE);

    private static final int SIXTY = 60;

    /** Points that make no sense get a warning only, since the sound itself is good. */
    static LoopPoints of(SoundFile file, long start, long end) {
        long frames = file.statedFrames();
        if (start < 0 || start >= Math.min(end, frames)) {
            return ignored(
                    file, "its loop from sample " + start + " lies outside its " + frames + " samples, or is empty");
        }
        return new LoopPoints(start, end >= frames ? WHOLE.end : end);
    }

    /** Takes what {@link Tags} has read. */
    static LoopPoints of(SoundFile file, Map<String, String> tags) {
        try {
            long start = frames(file, tags.get("LOOPSTART"));
            long length = frames(file, tags.get("LOOPLENGTH"));
            long end = length != 0 ? start + length : frames(file, tags.get("LOOPEND"));
            return start == 0 && end == 0 ? WHOLE : of(file, start, end == 0 ? WHOLE.end : end);
        } catch (NumberFormatException e) {
            return ignored(file, "its loop tags " + tags + " are neither counts of samples nor times such as 1:02.5");
        }
    }

    private static long frames(SoundFile file, @Nullable String value) {
        if (value == null || value.isEmpty()) return 0;
        if (!value.contains(":") && !value.contains(".")) return Long.parseLong(value);
        double seconds = 0;
        for (String part : value.split(":", -1)) seconds = seconds * SIXTY + Double.parseDouble(part);
        return (long) Math.floor(seconds * file.rate + 0.5);
    }

    private static LoopPoints ignored(SoundFile file, String cause) {
        LoggerFactory.getLogger(LoopPoints.class).warn("{}: loops whole, because {}", file.name, cause);
        return WHOLE;
    }
}
