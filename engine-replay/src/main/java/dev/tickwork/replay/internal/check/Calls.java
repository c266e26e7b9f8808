package dev.tickwork.replay.internal.check;

import dev.tickwork.replay.Determinism.Hazard;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Knows which calls out of the game are hazards. */
final class Calls {
    /** Each is matched against {@code owner.name(descriptor)}. */
    private static final List<Map.Entry<Hazard, Pattern>> RULES = List.of(
            rule(
                    Hazard.CLOCK,
                    "java/lang/System\\.(nanoTime|currentTimeMillis)\\(",
                    "java/time/\\w+\\.(now|system\\w*)\\(",
                    "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)",
                    "java/util/Calendar\\.getInstance\\(",
                    "dev/tickwork/time/Clock\\.system\\("),
            rule(
                    Hazard.RANDOMNESS,
                    "java/lang/(Strict)?Math\\.random\\(",
                    "java/util/(Splittable)?Random\\.<init>\\(\\)",
                    "java/security/SecureRandom\\.",
                    "java/util/concurrent/ThreadLocalRandom\\.current\\(",
                    "java/util/random/RandomGenerator\\.(of|getDefault)\\(",
                    "java/util/UUID\\.randomUUID\\(",
                    "java/util/Collections\\.shuffle\\(Ljava/util/List;\\)"),
            rule(
                    Hazard.INEXACT_MATH,
                    "java/lang/Math\\.(a?(sin|cos|tan)|atan2|sinh|cosh|tanh|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\\("),
            rule(Hazard.IDENTITY_HASH, "java/lang/System\\.identityHashCode\\("),
            rule(
                    Hazard.HASH_ORDER,
                    "java/util/(HashMap|HashSet|Hashtable|IdentityHashMap|WeakHashMap)\\.(<init>|newHash\\w+)\\(",
                    "java/util/concurrent/ConcurrentHashMap\\.(<init>|newKeySet)\\(",
                    "java/util/(Set|Map)\\.(of|ofEntries|copyOf)\\((?!\\))",
                    "java/util/stream/Collectors\\.(to(Unmodifiable|Concurrent)?(Set|Map)|groupingBy\\w*)\\((?!.*Supplier)"));

    private static final String JOML = "org/joml/";

    private final Classes classes;

    /** A hazard, and the call as a reader would write it. */
    record Found(Hazard hazard, String what) {}

    Calls(Classes classes) {
        this.classes = classes;
    }

    private static Map.Entry<Hazard, Pattern> rule(Hazard hazard, String... calls) {
        return Map.entry(hazard, Pattern.compile(String.join("|", calls)));
    }

    @Nullable
    Found judge(String owner, String name, String descriptor) {
        if (name.equals("hashCode") && descriptor.equals("()I") && hasIdentityHash(owner)) {
            return new Found(Hazard.IDENTITY_HASH, shown(owner, name));
        }
        if (owner.startsWith(JOML)) {
            Found inner = withinJoml(owner, name, descriptor, new HashSet<>());
            return inner == null
                    ? null
                    : new Found(inner.hazard(), "JOML's " + shown(owner, name) + ", through " + inner.what() + ",");
        }
        return byRule(owner, name, descriptor);
    }

    private static @Nullable Found byRule(String owner, String name, String descriptor) {
        for (Map.Entry<Hazard, Pattern> rule : RULES) {
            if (rule.getValue().matcher(owner + "." + name + descriptor).lookingAt()) {
                return new Found(rule.getKey(), shown(owner, name));
            }
        }
        return null;
    }

    private boolean hasIdentityHash(String type) {
        ClassNode node = classes.get(type);
        if (node != null && (node.access & Opcodes.ACC_INTERFACE) != 0) {
            return false;
        }
        Method method = classes.resolve(type, "hashCode", "()I");
        return type.startsWith("[") || (method != null && method.owner().name.matches("java/lang/(Object|Enum)"));
    }

    /** Follows JOML's own code, so that no list of its rotations has to be kept up to date. */
    private @Nullable Found withinJoml(String owner, String name, String descriptor, Set<String> seen) {
        // A read-only view such as Vector2fc has one implementation, named without the c.
        Method method = classes.resolve(owner.replaceFirst("([fdi])c$", "$1"), name, descriptor);
        if (method == null || !seen.add(owner + "." + name + descriptor)) {
            return null;
        }
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction instanceof MethodInsnNode call) {
                Found found = call.owner.startsWith(JOML)
                        ? withinJoml(call.owner, call.name, call.desc, seen)
                        : byRule(call.owner, call.name, call.desc);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    static String shown(String owner, String member) {
        String type = owner.startsWith("[") ? "an array's " : owner.substring(owner.lastIndexOf('/') + 1) + ".";
        return member.equals("<init>") ? "new " + type.substring(0, type.length() - 1) : type + member;
    }
}
