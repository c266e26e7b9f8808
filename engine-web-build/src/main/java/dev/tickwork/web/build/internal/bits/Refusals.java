package dev.tickwork.web.build.internal.bits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Fails a build whose game reaches a method that Java defines exactly, and that gives another result in a browser. */
public final class Refusals extends AbstractDependencyListener implements ClassHolderTransformer {
    private record Rule(Pattern start, String advice) {
        Rule(String start, String advice) {
            this(Pattern.compile(start), advice);
        }
    }

    private record Use(CallLocation place, MethodReference called, String constant) {}

    /** Each is matched against {@code class.name(descriptor)}. */
    private static final List<Rule> RULES = List.of(
            new Rule(
                    "java\\.lang\\.StrictMath\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\\(",
                    "In step, use Trig, or the exp, log, pow and length of Maths. In draw, use Math."),
            new Rule(
                    "java\\.util\\.(Random|random\\.RandomGenerator)\\.(next(Gaussian|Exponential)\\(|nextInt\\(II"
                            + "|next(Long|Float|Double)\\([JFD]|(ints|longs|doubles)\\()",
                    "Use tick.random() or an Rng."));

    private static final Pattern FORMATTING = Pattern.compile(
            "java\\.(lang\\.String|util\\.Formatter|io\\.Print(Stream|Writer))\\.(format|formatted|printf)\\(.*");
    private static final Pattern SPECIFIER = Pattern.compile("%[-#+ ,(<$.0-9]*(.)");

    private final Set<String> gameClasses;
    private final Map<MethodReference, List<Use>> uses = new HashMap<>();

    Refusals(Set<String> gameClasses) {
        this.gameClasses = gameClasses;
    }

    /** Returns what to use instead of a method, if it is refused. */
    public static Optional<String> adviceAbout(MethodReference method) {
        if (!method.getClassName().startsWith("java.")) return Optional.empty();
        String text = method.toString();
        return RULES.stream()
                .filter(rule -> rule.start().matcher(text).lookingAt())
                .findFirst()
                .map(Rule::advice);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // The class of a method reference is made during the build, and named after the class that holds it.
        String name = type.getName();
        if (!gameClasses.contains(name) && !gameClasses.contains(name.replaceFirst("\\$.*", ""))) return;
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) continue;
            Map<Variable, String> constants = new HashMap<>();
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof StringConstantInstruction text) {
                        constants.put(text.getReceiver(), text.getConstant());
                    } else if (instruction instanceof InvokeInstruction call) {
                        note(method.getReference(), call, constants);
                    }
                }
            }
        }
    }

    private void note(MethodReference caller, InvokeInstruction call, Map<Variable, String> constants) {
        String constant = constants.getOrDefault(call.getInstance(), "");
        for (Variable argument : call.getArguments()) constant = constants.getOrDefault(argument, constant);
        uses.computeIfAbsent(caller, key -> new ArrayList<>())
                .add(new Use(new CallLocation(caller, call.getLocation()), call.getMethod(), constant));
    }

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency method) {
        for (Use use : List.copyOf(uses.getOrDefault(method.getReference(), List.of()))) {
            if (FORMATTING.matcher(use.called().toString()).matches()) checkFormat(use, agent);
            MethodReference target = targetOf(use.called(), agent);
            Optional<String> advice = adviceAbout(target);
            if (advice.isEmpty()) continue;
            String name = target.getClassName() + "." + target.getName();
            String message = "uses " + name + ", which gives other results in a browser.\n  " + advice.get();
            agent.getDiagnostics().error(use.place(), message);
        }
    }

    private static void checkFormat(Use use, DependencyAgent agent) {
        for (Matcher specifier = SPECIFIER.matcher(use.constant()); specifier.find(); ) {
            if ("aAtT".contains(specifier.group(1))) {
                String message = "uses the format " + specifier.group() + ", which browsers lack.\n"
                        + "  Use Double.toHexString for %a, and write the parts of a time with %d.";
                agent.getDiagnostics().error(use.place(), message);
            }
        }
    }

    /** A call names the class of its receiver, which may only inherit the refused method. */
    private static MethodReference targetOf(MethodReference called, DependencyAgent agent) {
        if (adviceAbout(called).isPresent()) return called;
        MethodReader declared = agent.getClassHierarchy().resolve(called);
        return declared == null ? called : declared.getReference();
    }
}
