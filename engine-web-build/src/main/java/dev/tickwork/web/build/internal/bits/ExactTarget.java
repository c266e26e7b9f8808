package dev.tickwork.web.build.internal.bits;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.dependency.DependencyListener;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * TeaVM's WebAssembly target, made to compute what a JVM does. This package mends the compiler, and the patches in {@code
 * engine-web} mend its class library. Both are written for one version of TeaVM, and {@code SameBitsTest} proves them.
 */
// Plug-ins find the host only among the interfaces that its own class names.
public final class ExactTarget extends WasmGCTarget implements TeaVMWasmGCHost {
    private @Nullable TeaVM vm;
    private TeaVMOptimizationLevel level = TeaVMOptimizationLevel.SIMPLE;

    /** Adds the mends. Call it once the optimisation level is set and the plug-ins, which it overrides, are installed. */
    public void mend(TeaVM vm, Set<String> gameClasses) {
        this.vm = vm;
        level = vm.getOptimizationLevel();
        Refusals refusals = new Refusals(gameClasses);
        vm.add(new ExactOperators());
        vm.add(RecordMethods.BOOTSTRAP, new RecordMethods());
        vm.add((ClassHolderTransformer) refusals);
        vm.add((DependencyListener) refusals);
    }

    /**
     * The optimiser lifts casts out of a loop's {@code try}, and shows a {@code catch} the values that fields would have
     * had without the exception. A method that catches anything therefore gets only the simple optimisations.
     */
    @Override
    public void beforeOptimizations(Program program, MethodReader method) {
        super.beforeOptimizations(program, method);
        if (vm != null && catches(program)) vm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
    }

    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        super.afterOptimizations(program, method);
        if (vm != null) vm.setOptimizationLevel(level);
    }

    private static boolean catches(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            if (!block.getTryCatchBlocks().isEmpty()) return true;
        }
        return false;
    }
}
