package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.InputEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.memory.RecordCodec;
import dev.tickwork.replay.internal.format.InputReader;
import dev.tickwork.replay.internal.format.Packing;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Block;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Writes what happens in a recording as lines of text, each starting with its tick. */
public final class Listing {
    private final Recording recording;
    private final Consumer<String> lines;
    private final InputReader reader;
    private final InputFrame[] before;
    private long tick;

    public Listing(Recording recording, Consumer<String> lines) {
        this.recording = recording;
        this.lines = lines;
        reader = new InputReader(recording);
        before = new InputFrame[recording.header().config().seats()];
        Arrays.setAll(before, seat -> new InputFrame());
    }

    /** Lists the inputs and jumps. */
    public void inputs() {
        for (int position = recording.start() + 1; position <= recording.end(); position++) {
            listInputsInto(position);
        }
        listCrash();
    }

    /** Lists the events and scenes as well, by playing up to any crash. */
    public void play(Definition definition) {
        Simulation simulation = recording.newSimulation(definition);
        Playhead playhead = new Playhead(recording, simulation, Simulation::step);
        playhead.verify();
        simulation.traceEvents(event -> {
            if (!(event instanceof InputEvent)) {
                line("event " + describe(event));
            }
        });
        String scene = "";
        tick = simulation.tick();
        while (true) {
            if (!scene.equals(simulation.sceneName())) {
                scene = simulation.sceneName();
                line("scene " + scene);
            }
            if (playhead.position() >= recording.lastSound()) {
                break;
            }
            listInputsInto(playhead.position() + 1);
            playhead.advance(Simulation::step);
            playhead.verify();
        }
        if (recording.crashesAtEnd()) {
            listInputsInto(recording.end());
        }
        listCrash();
    }

    private void listCrash() {
        if (recording.crash() != null) {
            line("crash " + recording.crash());
        }
    }

    private void listInputsInto(int position) {
        tick = recording.tickAt(position);
        Block block = recording.blockInto(position);
        if (block == null) {
            line("jump from tick " + recording.tickAt(position - 1));
            return;
        }
        InputFrame[] frames = reader.framesInto(block, position);
        for (int seat = 0; seat < frames.length; seat++) {
            if (!frames[seat].sameInput(before[seat])) {
                String changes = changes(before[seat], frames[seat]);
                if (!changes.isEmpty()) {
                    line("seat " + seat + " " + changes);
                }
                before[seat].copyFrom(frames[seat]);
                // The same one on the next tick is another.
                before[seat].setCommand(0);
                before[seat].setPayload(null);
            }
        }
    }

    private String changes(InputFrame old, InputFrame now) {
        StringJoiner changes = new StringJoiner(", ");
        if (now.isPresent() != old.isPresent()) {
            changes.add(now.isPresent() ? "joins" : "leaves");
        }
        List<String> names = recording.header().actions();
        for (int action = 0; action < InputFrame.MAX_ACTIONS; action++) {
            float strength = now.strength(action);
            if (strength != old.strength(action)) {
                String level =
                        strength == 0 ? "up" : strength == 1 ? "down" : String.format(Locale.ROOT, "%.2f", strength);
                changes.add((action < names.size() ? names.get(action) : "action " + action) + " " + level);
            }
        }
        if (now.pointerX() != old.pointerX() || now.pointerY() != old.pointerY()) {
            changes.add("pointer (" + now.pointerX() + ", " + now.pointerY() + ")");
        }
        if (now.command() != 0) {
            changes.add("command " + now.command());
        }
        Payload payload = now.payload();
        if (payload != null) {
            changes.add(describePayload(payload));
        }
        return changes.toString();
    }

    private static String describePayload(Payload payload) {
        try {
            Envelope envelope = Envelope.of(payload);
            String values = envelope.values().length == 0 ? "" : RecordCodec.describe(envelope.values());
            return envelope.isArrival()
                    ? "name \"" + envelope.name() + "\"" + (values.isEmpty() ? "" : ", profile " + values)
                    : "message " + envelope.name() + values;
        } catch (IllegalArgumentException e) {
            return "unreadable " + payload;
        }
    }

    /** Leaves out identity hashes, which would make two listings of one replay differ. */
    private static String describe(Object event) {
        return event.toString().replaceAll("(?:\\w+[.$])*(\\w+)@\\p{XDigit}+", "$1");
    }

    private void line(String text) {
        lines.accept(tick + " " + Packing.printable(text));
    }
}
