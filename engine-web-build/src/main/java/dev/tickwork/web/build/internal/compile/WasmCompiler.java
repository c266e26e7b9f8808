package dev.tickwork.web.build.internal.compile;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.bits.ExactTarget;
import dev.tickwork.web.internal.launch.WebMain;
import java.util.List;
import java.util.Set;
import org.teavm.diagnostics.Problem;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles games, with the engine, to one WebAssembly module. */
public final class WasmCompiler {
    private static final String OUTPUT = "game.wasm";

    private final ClassPath classPath;
    private final List<WebGame> games;
    private final boolean debug;

    public WasmCompiler(ClassPath classPath, List<WebGame> games, boolean debug) {
        this.classPath = classPath;
        this.games = games;
        this.debug = debug;
    }

    public byte[] compile() {
        WebResources resources = new WebResources(classPath);
        ReferenceCache references = new ReferenceCache();
        ClassHolderSource classes = new PreOptimizingClassHolderSource(new WebClasses(resources, references));
        games.forEach(game -> NativeMethods.checkMainClass(game, classes));

        // Strict, because a bad index or a null would otherwise be a trap that no Java code can catch.
        ExactTarget target = new ExactTarget();
        target.setStrict(true);
        target.setObfuscated(!debug);
        TeaVM vm = new TeaVMBuilder(target)
                .setReferenceCache(references)
                .setClassLoader(WasmCompiler.class.getClassLoader())
                .setResourceProvider(resources)
                .setClassSource(classes)
                .setStrict(true)
                .build();
        vm.setOptimizationLevel(debug ? TeaVMOptimizationLevel.SIMPLE : TeaVMOptimizationLevel.ADVANCED);

        Set<String> ownClasses =
                classPath.classesBeside(games.stream().map(WebGame::mainClass).toList());
        StateClasses state = new StateClasses(classPath, classes);
        vm.add(new AssertionRemoval());
        vm.add(new InterfaceArrayCasts(classes));
        vm.add(new NativeMethods(games, Tables.of(classPath, classes)));
        vm.add(new StateAccessors(state));
        vm.add(new DeclaredTypes(state));
        vm.add(new StateMetadata(state));
        vm.add(new ResourceCalls(classPath.gameClasses()));
        vm.add(new Imitations(ownClasses));
        vm.installPlugins();
        target.mend(vm, classPath.gameClasses());
        vm.setEntryPoint(WebMain.class.getName());
        vm.setEntryPointName("main");

        MemoryBuildTarget output = new MemoryBuildTarget();
        vm.build(output, OUTPUT);
        List<Problem> problems = vm.getProblemProvider().getSevereProblems();
        if (!problems.isEmpty()) {
            throw new TickworkException(
                    new ProblemReport(vm.getDependencyInfo().getCallGraph(), ownClasses).of(problems));
        }
        return output.getContent(OUTPUT);
    }
}
