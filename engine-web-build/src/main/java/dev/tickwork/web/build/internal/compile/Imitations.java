package dev.tickwork.web.build.internal.compile;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.BasicBlockReader;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ProgramReader;
import org.teavm.model.TextLocation;
import org.teavm.model.VariableReader;
import org.teavm.model.instructions.AbstractInstructionReader;
import org.teavm.model.instructions.InvocationType;

/**
 * Refuses the calls that TeaVM compiles but only imitates. Its files, for one, are kept in memory, so a high score written
 * to one would vanish without a word. Only the game's own reached code is held to this, since a library may hold such a
 * call on a path that the game never takes, and the game's author could not remove it.
 */
final class Imitations extends AbstractDependencyListener {
    private static final Pattern IMITATED = Pattern.compile(String.join(
            "|",
            "java\\.nio\\.file\\.Files\\..*",
            "java\\.io\\.(File(InputStream|OutputStream|Reader|Writer)|RandomAccessFile)\\.<init>.*",
            "java\\.io\\.File\\.(exists|is(File|Directory)|can|length|list|mkdir|create|delete|renameTo|lastModified).*",
            "java\\.lang\\.(Thread\\.(start|sleep|join)|Object\\.wait|(System|Runtime)\\.exit)\\(.*",
            "java\\.util\\.(Timer\\.<init>|concurrent\\.TimeUnit\\.sleep).*",
            "java\\.net\\.URL\\.open.*",
            "java\\.lang\\.Class\\.(forName|newInstance|get(Declared)?(Field|Method|Constructor)s?)\\(.*"));

    private final Set<String> ownClasses;

    Imitations(Set<String> ownClasses) {
        this.ownClasses = ownClasses;
    }

    @Override
    public void completing(DependencyAgent agent) {
        for (MethodReference reached : List.copyOf(agent.getReachableMethods())) {
            // A method reference's call is in a class that TeaVM makes, and names after the one that it stands in.
            if (!ownClasses.contains(ProblemReport.sourceClassOf(reached))
                    || !agent.getMethod(reached).isUsed()) continue;
            MethodReader method = agent.getClassSource().getMethod(reached);
            ProgramReader program = method == null ? null : method.getProgram();
            if (program == null) continue;
            CallChecker checker = new CallChecker(agent, reached);
            for (BasicBlockReader block : program.getBasicBlocks()) block.readAllInstructions(checker);
        }
    }

    private static final class CallChecker extends AbstractInstructionReader {
        private final DependencyAgent agent;
        private final MethodReference caller;
        private @Nullable TextLocation line;

        CallChecker(DependencyAgent agent, MethodReference caller) {
            this.agent = agent;
            this.caller = caller;
        }

        @Override
        public void location(@Nullable TextLocation location) {
            line = location;
        }

        @Override
        public void invoke(
                VariableReader result,
                VariableReader instance,
                MethodReference called,
                List<? extends VariableReader> arguments,
                InvocationType type) {
            MethodReader declared = agent.getClassHierarchy().resolve(called);
            MethodReference target = declared == null ? called : declared.getReference();
            if (IMITATED.matcher(target.toString()).matches()) {
                // TeaVM's own words for what it lacks, so that the report treats the two alike.
                agent.getDiagnostics().error(new CallLocation(caller, line), "Method {{m0}} was not found", target);
            }
        }
    }
}
