package dev.tickwork.replay.internal.check;

import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.core.spi.GameClasses;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * What a game's class files say about the files that it reads with {@code Asset.read} and {@code Asset.readText}.
 *
 * @param simulated the {@link Fingerprints} keys of the files that a simulation may read under a name that is a constant
 * @param drawnOnly the constant texts that only code out of a simulation's reach holds
 */
public record FileUses(Set<String> simulated, Set<String> drawnOnly) {
    private static final String ASSET = "dev/tickwork/core/Asset";

    /** A parameter that takes the name of a file to read, and the start of that file's key. */
    private record Reader(int parameter, String form) {}

    public static FileUses of(List<Class<?>> anchors) {
        if (Fingerprints.ofReadFiles().isEmpty() && anchors.stream().noneMatch(FileUses::mayRead)) {
            return new FileUses(Set.of(), Set.of());
        }
        Reach reach = new Reach(anchors);
        List<Reach.Site> sites = reach.withMain().sites();
        Set<String> drawnOnly = new HashSet<>();
        for (ClassNode type : reach.classes.listed()) {
            for (MethodNode method : type.methods) {
                method.instructions.forEach(instruction -> drawnOnly.addAll(textsIn(Set.of(instruction))));
            }
        }
        sites.forEach(site -> drawnOnly.removeAll(textsIn(Set.of(site.instruction()))));
        return new FileUses(namedAt(sites, reach.classes), drawnOnly);
    }

    /** Spares most games the time that it takes to parse their classes. */
    private static boolean mayRead(Class<?> anchor) {
        return GameClasses.beside(anchor).stream()
                .map(name -> GameClasses.read(anchor, name))
                .filter(Objects::nonNull)
                .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
                .anyMatch(file -> file.contains(ASSET) && (file.contains("\0\4read") || file.contains("readText")));
    }

    /** Follows names through the game's own methods that hand a parameter on to be read. */
    private static Set<String> namedAt(List<Reach.Site> sites, Classes classes) {
        Map<Method, Set<Reader>> readers = new HashMap<>();
        Map<Method, Flow> flows = new HashMap<>();
        Set<String> keys = new HashSet<>();
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Reach.Site site : sites) {
                if (!(site.instruction() instanceof MethodInsnNode call)) {
                    continue;
                }
                for (Reader reader : List.copyOf(readersOf(call, classes, readers))) {
                    Set<AbstractInsnNode> sources =
                            flows.computeIfAbsent(site.method(), Flow::ofParts).argument(call, reader.parameter());
                    textsIn(sources).forEach(name -> keys.add(reader.form() + name));
                    if (sources.size() == 1 && sources.iterator().next() instanceof VarInsnNode parameter) {
                        grown |= readers.computeIfAbsent(site.method(), method -> new HashSet<>())
                                .add(new Reader(parameter.var, reader.form()));
                    }
                }
            }
        }
        return keys;
    }

    private static Set<Reader> readersOf(MethodInsnNode call, Classes classes, Map<Method, Set<Reader>> known) {
        if (call.owner.equals(ASSET) && call.name.startsWith("read")) {
            return Set.of(new Reader(0, call.name.equals("read") ? Fingerprints.BYTES : Fingerprints.TEXT));
        }
        return classes.isOwn(call.owner)
                ? known.getOrDefault(classes.resolve(call.owner, call.name, call.desc), Set.of())
                : Set.of();
    }

    private static Set<String> textsIn(Set<AbstractInsnNode> instructions) {
        Set<String> texts = new HashSet<>();
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                texts.add(text);
            }
        }
        return texts;
    }
}
