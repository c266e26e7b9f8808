package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Config;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Fingerprints;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a file says about the run that made it.
 *
 * @param scene the top scene where the file starts
 * @param actions the names of the game's actions, so that inputs can be listed without the game
 * @param corrections the names of the {@link dev.tickwork.memory.Correction}s that the engine had
 */
public record Header(
        String game,
        String version,
        String scene,
        int ticksPerSecond,
        Config config,
        List<String> actions,
        Map<String, Long> assets,
        List<String> corrections) {

    public static Header of(Simulation simulation, Map<String, Long> assets) {
        Definition definition = simulation.definition();
        return new Header(
                definition.name(),
                definition.version(),
                simulation.sceneName(),
                definition.ticksPerSecond(),
                simulation.config(),
                definition.bindings().actions().stream().map(Enum::name).toList(),
                assets,
                Corrections.names());
    }

    /** Returns this with the files that the game has read since it was made. */
    public Header withReadFiles() {
        return new Header(
                game,
                version,
                scene,
                ticksPerSecond,
                config,
                actions,
                ContentDigests.withReadFiles(assets),
                corrections);
    }

    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Packing.putText(game, out);
        Packing.putText(version, out);
        Packing.putText(scene, out);
        Packing.putCount(ticksPerSecond, out);
        Packing.putLong(config.seed(), out);
        Packing.putCount(config.seats(), out);
        Packing.putCount(config.options().size(), out);
        config.options().forEach((name, value) -> {
            Packing.putText(name, out);
            Packing.putText(value, out);
        });
        Packing.putCount(actions.size(), out);
        actions.forEach(action -> Packing.putText(action, out));
        Packing.putCount(assets.size(), out);
        assets.forEach((name, fingerprint) -> {
            Packing.putText(name, out);
            Packing.putLong(fingerprint, out);
        });
        if (!corrections.isEmpty()) {
            Packing.putCount(corrections.size(), out);
            corrections.forEach(name -> Packing.putText(name, out));
        }
        return out.toByteArray();
    }

    static Header parse(ByteBuffer in) {
        String game = Packing.printable(Packing.getText(in));
        String version = Packing.printable(Packing.getText(in));
        String scene = Packing.printable(Packing.getText(in));
        int ticksPerSecond = Packing.getCount(in);
        if (ticksPerSecond == 0) {
            throw new IllegalArgumentException("its tick rate is 0");
        }
        long seed = in.getLong();
        int seats = Packing.getCount(in);
        Map<String, String> options = new TreeMap<>();
        for (int left = Packing.getCount(in); left > 0; left--) {
            options.put(Packing.getText(in), Packing.getText(in));
        }
        List<String> actions = new ArrayList<>();
        for (int left = Packing.getCount(in); left > 0; left--) {
            actions.add(Packing.printable(Packing.getText(in)));
        }
        Map<String, Long> assets = new TreeMap<>();
        for (int left = Packing.getCount(in); left > 0; left--) {
            assets.put(Packing.getText(in), in.getLong());
        }
        List<String> corrections = new ArrayList<>();
        for (int left = in.hasRemaining() ? Packing.getCount(in) : 0; left > 0; left--) {
            corrections.add(Packing.getText(in));
        }
        return new Header(
                game, version, scene, ticksPerSecond, Config.of(seed, seats, options), actions, assets, corrections);
    }

    /** Returns a sentence for each way in which a game at tick 0 is not the one that made the file. */
    public List<String> changesIn(Simulation now) {
        Definition definition = now.definition();
        List<String> changes = new ArrayList<>();
        if (!version.equals(Packing.printable(definition.version()))) {
            changes.add(
                    "It was made by version " + version + " of the game, and this is " + definition.version() + ".");
        }
        if (ticksPerSecond != definition.ticksPerSecond()) {
            changes.add("It was made at " + ticksPerSecond + " ticks a second, and the game now runs at "
                    + definition.ticksPerSecond() + ".");
        }
        if (!assets.isEmpty()) {
            for (String asset : ContentDigests.changed(assets, ContentDigests.of(now))) {
                changes.add("The asset " + Packing.printable(Fingerprints.nameIn(asset))
                        + " has changed since it was made.");
            }
        }
        return changes;
    }
}
