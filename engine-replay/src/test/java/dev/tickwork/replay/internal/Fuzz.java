package dev.tickwork.replay.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Packing;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.format.StatePacker;
import dev.tickwork.replay.internal.format.Track;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.replay.internal.playback.DesyncReport;
import dev.tickwork.replay.internal.playback.Listing;
import dev.tickwork.replay.internal.playback.Playhead;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Jazzer's targets, which docs/replay-format.md says how to run. Checksums would stop nearly every mutation at the door,
 * so besides trying the input as a file, each target wraps it, unpacked, in chunks that are sound.
 */
public final class Fuzz {
    private static final Tickwork GAME = Hopper.game();
    private static final int MAX_STEPS = 300;

    private Fuzz() {}

    /** Fuzzes the replay reader. */
    public static final class Replays {
        public static void fuzzerTestOneInput(byte[] input) throws IOException {
            tryBothWays(FileKind.REPLAY, input);
        }
    }

    /** Fuzzes the save reader, and through it the reader of states. */
    public static final class SaveFiles {
        public static void fuzzerTestOneInput(byte[] input) throws IOException {
            tryBothWays(FileKind.SAVE, input);
        }
    }

    /** Writes a first input for each target into the folders {@code Replays} and {@code SaveFiles} under the one given. */
    public static void main(String[] args) throws IOException {
        for (FileKind kind : FileKind.values()) {
            Path folder = Path.of(args[0], kind == FileKind.SAVE ? "SaveFiles" : "Replays");
            Files.write(Files.createDirectories(folder).resolve("seed"), seed(kind));
        }
    }

    /** Returns how many of the two ways of reading the input were accepted. Anything but a refusal is thrown. */
    static int tryBothWays(FileKind kind, byte[] input) throws IOException {
        return open(input) + open(wrap(kind, input));
    }

    private static int open(byte[] file) {
        try {
            Recording recording = RecordingParser.parse("fuzz", file);
            Simulation simulation = recording.newSimulation(GAME.definition());
            recording.header().changesIn(simulation);
            if (recording.kind() == FileKind.SAVE) {
                SaveFile.load(recording, simulation);
                simulation.copy().hash();
            } else if (recording.end() <= MAX_STEPS) {
                new Listing(recording, line -> {}).inputs();
                Playhead playhead = new Playhead(recording, simulation, Fuzz::stepLeniently);
                playhead.stopChecking();
                while (playhead.position() < recording.end()) playhead.advance(Fuzz::stepLeniently);
                playhead.seek(recording.positionOf(recording.tickAt(recording.start())));
                new DesyncReport(recording, simulation, playhead.position()).toException();
            }
            return 1;
        } catch (TickworkException refused) {
            return 0;
        }
    }

    /** The game's own code may well throw on a state that it never made, which is no fault of a reader. */
    private static void stepLeniently(Simulation simulation) {
        try {
            simulation.step();
        } catch (NullPointerException e) {
            if (!e.getStackTrace()[0].getClassName().equals(Hopper.class.getName())) throw e;
            throw new TickworkException("the game met a null");
        }
    }

    /** Reads the input as chunks: a type, then the plain and the packed part, each after a 16-bit length. */
    static byte[] wrap(FileKind kind, byte[] input) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ChunkWriter writer = new ChunkWriter(kind, file);
        for (ByteBuffer in = ByteBuffer.wrap(input); in.hasRemaining(); ) {
            byte type = in.get();
            byte[] plain = part(in);
            byte[] packed = part(in);
            writer.write(new Chunk(type, plain, packed.length == 0 ? null : packed));
        }
        return file.toByteArray();
    }

    private static byte[] part(ByteBuffer in) {
        int length = in.remaining() < 2 ? 0 : Packing.getCount(in);
        byte[] part = new byte[Math.min(length, in.remaining())];
        in.get(part);
        return part;
    }

    static byte[] seed(FileKind kind) {
        Hopper.Rules.reset();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Simulation game = GAME.simulate(1);
        Track track = new Track(2, 8, chunk -> unwrap(kind, chunk, out));
        track.add(Chunk.header(Header.of(game, Fingerprints.ofAssets(game))));
        game.autoplay(130);
        StatePacker states = new StatePacker();
        track.add(kind == FileKind.SAVE ? Chunk.saved(game) : states.state(Format.JUMP, game));
        if (kind == FileKind.REPLAY) {
            for (int i = 0; i < 12; i++) {
                game.autoplay(1);
                track.step(game, game.check(), 2);
            }
            track.add(states.state(Format.KEYFRAME, game));
            track.crash(game, true, new IllegalStateException("fell"));
        }
        track.add(Chunk.end());
        return out.toByteArray();
    }

    private static void unwrap(FileKind kind, Chunk chunk, ByteArrayOutputStream out) {
        byte[] body = chunk.body();
        int plain = switch (chunk.type) {
            case Format.HEADER -> 0;
            case Format.INPUTS -> Short.BYTES;
            case Format.JUMP, Format.KEYFRAME -> 2 * Long.BYTES + (kind == FileKind.SAVE ? 0 : 1);
            default -> body.length;
        };
        byte[] packed = plain == body.length
                ? new byte[0]
                : Packing.unpack(ByteBuffer.wrap(body).position(plain));
        out.write(chunk.type);
        for (byte[] part : List.of(Arrays.copyOf(body, plain), packed)) {
            Packing.putCount(part.length, out);
            out.writeBytes(part);
        }
    }
}
