package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.decoding.SoundFile.bad;
import static dev.tickwork.audio.internal.decoding.SoundFile.has;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Walks through an MP3's frames, and finds the silence that its encoder added, which no decoder of ours removes. */
final class Mp3Frames {
    private static final int[] RATES = {44_100, 48_000, 32_000};
    private static final int[] MPEG1_KILOBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] MPEG2_KILOBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    private static final int HEADER_BYTES = 4;
    private static final int VBRI_AT = 36;

    /** The lengths of a Xing header's fields, of which its flags choose some: frames, bytes, an index and quality. */
    private static final int[] XING_FIELDS = {4, 4, 100, 4};

    private static final int LAME_DELAY_AT = 21;

    /** What a decoder's filters add to the encoder's delay, in samples. */
    private static final int DECODER_DELAY = 529;

    private final String name;
    private final ByteBuffer bytes;
    private long statedCount;
    private int delay;
    private int padding;

    /** @param dataAt how far into the frame its side information ends */
    private record Header(int rate, int channels, int samples, int length, int dataAt) {}

    private Mp3Frames(String name, ByteBuffer bytes) {
        this.name = name;
        this.bytes = bytes.slice().order(ByteOrder.BIG_ENDIAN);
    }

    /** Some taggers pad their tag with zeros that they do not count. */
    static boolean isMp3(ByteBuffer bytes) {
        int at = afterZeros(bytes, 0);
        return at + 1 < bytes.limit() && bytes.get(at) == (byte) 0xFF && (bytes.get(at + 1) & 0xE6) == 0xE2;
    }

    static FramedFile.Content read(String name, ByteBuffer bytes) {
        return new Mp3Frames(name, bytes).read();
    }

    private FramedFile.Content read() {
        int at = afterZeros(bytes, 0);
        Header first = headerAt(at);
        if (first == null) throw bad(name, "is an MP3 that is damaged or has a free bit rate; save it again");
        FrameIndex index = new FrameIndex(new byte[0], bytes.limit());
        while (at < bytes.limit()) {
            Header header = headerAt(at);
            if (header == null) {
                at = afterOtherBytes(at, index.count());
                continue;
            }
            if (header.length > bytes.limit() - at) throw bad(name, "is cut short, in the MP3 frame at byte " + at);
            if (header.rate != first.rate || header.channels != first.channels) {
                throw bad(name, "changes its sample rate or channels at byte " + at + "; save it again");
            }
            if (index.count() > 0 || !readSummary(bytes.slice(at, header.length), header)) {
                index.add(bytes, at, header.length, header.samples);
            }
            at += header.length;
        }
        // Some encoders count the summary's own frame.
        if (index.count() < statedCount - 1) {
            throw bad(name, "is cut short: it has " + index.count() + " of its " + statedCount + " MP3 frames");
        }
        long length = index.samples() - delay - padding;
        if (length <= 0) throw SoundFile.silent(name);
        return new FramedFile.Content(FramedFile.Format.MP3, first.channels, first.rate, index.build(), delay, length);
    }

    private int afterOtherBytes(int at, int framesSoFar) {
        int next = has(bytes, at, "TAG") ? at + Tags.ID3V1_BYTES : afterZeros(bytes, Tags.afterId3(bytes, at));
        if (next > at) return next;
        if (Tags.isTrailer(bytes, at) || (statedCount > 0 && framesSoFar >= statedCount)) return bytes.limit();
        throw bad(name, "is damaged or cut short: there is no MP3 frame at byte " + at);
    }

    private static int afterZeros(ByteBuffer bytes, int from) {
        int at = from;
        while (at < bytes.limit() && bytes.get(at) == 0) at++;
        return at;
    }

    private @Nullable Header headerAt(int at) {
        int bits = at + HEADER_BYTES <= bytes.limit() ? bytes.getInt(at) : 0;
        int version = bits >> 19 & 3; // 3 is MPEG-1, 2 is MPEG-2, and 0 is MPEG-2.5.
        int rateIndex = bits >> 10 & 3;
        boolean mpeg1 = version == 3;
        int kilobits = (mpeg1 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[bits >> 12 & 15];
        if ((bits & 0xFFE6_0000) != 0xFFE2_0000 || version == 1 || rateIndex == RATES.length || kilobits == 0) {
            return null;
        }
        int rate = RATES[rateIndex] / (mpeg1 ? 1 : version == 2 ? 2 : 4);
        int channels = (bits >> 6 & 3) == 3 ? 1 : 2;
        int samples = mpeg1 ? 1152 : 576;
        int length = samples / Byte.SIZE * kilobits * 1000 / rate + (bits >> 9 & 1);
        int sideBytes = mpeg1 ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17);
        return new Header(rate, channels, samples, length, HEADER_BYTES + sideBytes);
    }

    /** Returns whether a first frame holds the encoder's summary in place of sound. */
    private boolean readSummary(ByteBuffer frame, Header header) {
        int at = header.dataAt;
        if (!has(frame, at, "Xing") && !has(frame, at, "Info")) return has(frame, VBRI_AT, "VBRI");
        if (at + 12 > frame.limit()) return true;
        int flags = frame.getInt(at + 4);
        at += 8;
        if ((flags & 1) != 0) statedCount = Integer.toUnsignedLong(frame.getInt(at));
        for (int field = 0; field < XING_FIELDS.length; field++) at += (flags >> field & 1) * XING_FIELDS[field];
        if ((has(frame, at, "LAME") || has(frame, at, "Lav")) && at + LAME_DELAY_AT + 4 <= frame.limit()) {
            int both = frame.getInt(at + LAME_DELAY_AT); // Twelve bits each.
            delay = (both >>> 20) + DECODER_DELAY;
            padding = Math.max(0, (both >> 8 & 0xFFF) - DECODER_DELAY);
        }
        return true;
    }
}
