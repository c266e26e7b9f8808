package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.internal.launch.ClassPathResources;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Points a game's calls of {@code getResourceAsStream} at the site's assets, where TeaVM's would find nothing. */
final class ResourceCalls implements ClassHolderTransformer {
    private static final Set<String> FINDERS = Set.of("java.lang.Class", "java.lang.ClassLoader");

    private final Set<String> gameClasses;

    ResourceCalls(Set<String> gameClasses) {
        this.gameClasses = gameClasses;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!gameClasses.contains(type.getName())) return;
        for (MethodHolder method : type.getMethods()) {
            if (!method.hasProgram()) continue;
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call) redirect(call);
                }
            }
        }
    }

    private static void redirect(InvokeInstruction call) {
        MethodReference called = call.getMethod();
        if (!FINDERS.contains(called.getClassName())) return;
        if (called.getName().equals("getResourceAsStream")) {
            call.setArguments(call.getInstance(), call.getArguments().get(0));
            call.setInstance(null);
            call.setType(InvocationType.SPECIAL);
            call.setMethod(new MethodReference(
                    ClassPathResources.class.getName(),
                    "open",
                    ValueType.object(called.getClassName()),
                    called.parameterType(0),
                    called.getReturnType()));
        } else if (called.getName().equals("getSystemResourceAsStream")) {
            call.setMethod(new MethodReference(ClassPathResources.class.getName(), "open", called.getSignature()));
        }
    }
}
