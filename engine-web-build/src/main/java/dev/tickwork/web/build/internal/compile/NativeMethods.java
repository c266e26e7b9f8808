package dev.tickwork.web.build.internal.compile;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.internal.launch.WebMain;
import dev.tickwork.web.internal.state.BuildTables;
import java.util.List;
import java.util.Map;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.StringChooseEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Writes the two methods that {@code engine-web} leaves to the builder: the call to a game's main, and the tables. */
final class NativeMethods implements ClassHolderTransformer {
    private static final MethodDescriptor MAIN = new MethodDescriptor("main", String[].class, void.class);

    private final List<WebGame> games;
    private final Map<String, String> tables;

    NativeMethods(List<WebGame> games, Map<String, String> tables) {
        this.games = games;
        this.tables = tables;
    }

    static void checkMainClass(WebGame game, ClassReaderSource classes) {
        ClassReader type = classes.get(game.mainClass());
        if (type == null) {
            throw new TickworkException("The main class " + game.mainClass() + " is not on the game's class path");
        }
        MethodReader main = type.getMethod(MAIN);
        if (main == null || !main.hasModifier(ElementModifier.STATIC)) {
            throw new TickworkException(game.mainClass() + " has no method `public static void main(String[] args)`");
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(WebMain.class.getName())) {
            writeMains(
                    body(type, new MethodDescriptor("runMainOf", String.class, String[].class, void.class), context));
        } else if (type.getName().equals(BuildTables.class.getName())) {
            writeTables(body(type, new MethodDescriptor("get", String.class, String.class), context));
        }
    }

    private static ProgramEmitter body(ClassHolder type, MethodDescriptor name, ClassHolderTransformerContext context) {
        MethodHolder method = type.getMethod(name);
        method.getModifiers().remove(ElementModifier.NATIVE);
        return ProgramEmitter.create(method, context.getHierarchy());
    }

    private void writeMains(ProgramEmitter code) {
        ValueEmitter args = code.var(2, String[].class);
        StringChooseEmitter choice = code.stringChoice(code.var(1, String.class));
        for (WebGame game : games) {
            choice.option(game.name(), () -> code.invoke(new MethodReference(game.mainClass(), MAIN), args));
        }
        code.exit();
    }

    private void writeTables(ProgramEmitter code) {
        StringChooseEmitter choice = code.stringChoice(code.var(1, String.class));
        tables.forEach(
                (name, text) -> choice.option(name, () -> code.constant(text).returnValue()));
        code.constant("").returnValue();
    }
}
