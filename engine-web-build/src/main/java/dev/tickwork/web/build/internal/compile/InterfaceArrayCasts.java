package dev.tickwork.web.build.internal.compile;

import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.CastInstruction;

/**
 * Leaves the elements' type unchecked in a cast to an array of an interface. TeaVM knows an interface only by the classes
 * that implement it, so with none in the game it refuses even {@code list.toArray(new Listener[0])}.
 */
final class InterfaceArrayCasts implements ClassHolderTransformer {
    private final ClassReaderSource classes;

    InterfaceArrayCasts(ClassReaderSource classes) {
        this.classes = classes;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (!method.hasProgram()) continue;
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof CastInstruction cast && isInterfaceArray(cast.getTargetType())) {
                        cast.setWeak(true);
                    }
                }
            }
        }
    }

    private boolean isInterfaceArray(ValueType type) {
        if (!(type instanceof ValueType.Array array)) return false;
        if (!(array.getItemType() instanceof ValueType.Object item)) return isInterfaceArray(array.getItemType());
        ClassReader found = classes.get(item.getClassName());
        return found != null && found.hasModifier(ElementModifier.INTERFACE);
    }
}
