package dev.tickwork.web.build.internal.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.util.ModelUtils;
import org.teavm.parsing.ClassRefsRenamer;
import org.teavm.parsing.RenamingClassHolderSource;
import org.teavm.parsing.resource.ResourceBytecodeClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/**
 * The classes that a web build is made of. Two packages of {@code engine-web} fill the gaps in TeaVM's class library. In
 * both, {@code java.util.TFoo} is about {@code java.util.Foo}.
 *
 * <ul>
 *   <li>A <em>stand-in</em> is compiled in place of the whole class.
 *   <li>A <em>patch</em> adds its methods and fields to the class, replacing methods of the same signature. Its native
 *       methods only declare what the class has, and {@code original$foo} is the method that {@code foo} replaced. Its
 *       constructors, initialisers and nested classes are not taken, but a method {@code new$} replaces a constructor.
 * </ul>
 */
final class WebClasses implements ClassHolderSource {
    private static final String STAND_INS = "dev.tickwork.web.internal.standin.";
    private static final String PATCHES = "dev.tickwork.web.internal.patch.";
    private static final String ORIGINAL = "original$";
    private static final String CONSTRUCTOR = "new$";
    /** TeaVM reads every class that a reached class mentions, and these libraries are large. */
    private static final Pattern NEVER_IN_A_BROWSER = Pattern.compile(
            "(org\\.lwjgl|picocli|org\\.zeromq|zmq|io\\.netty|ch\\.qos\\.logback|org\\.objectweb\\.asm)\\.");

    private final ClassHolderSource source;
    /** The files read for the class in hand. TeaVM would parse each class of its library three times over. */
    private final Map<String, ClassHolder> parsed = new HashMap<>();

    private final ClassRefsRenamer renamer;
    private final Set<String> patched = new HashSet<>();

    WebClasses(ResourceProvider resources, ReferenceCache references) {
        List<SubstitutionPolicy> policies = new ArrayList<>();
        policies.add(sink -> sink.selectClasses(name -> !name.startsWith("dev.tickwork.web."))
                .packagePrefix(STAND_INS)
                .simpleNamePrefix("T"));
        ServiceLoader.load(SubstitutionPolicy.class, WebClasses.class.getClassLoader())
                .forEach(policies::add);
        SubstituteClassNameMapping names = DefaultSubstituteClassNameMapping.createWithPolicies(policies);
        ClassHolderSource files = new ResourceBytecodeClassHolderSource(resources, references);
        source = new RenamingClassHolderSource(
                resources, references, name -> parsed.computeIfAbsent(name, files::get), names);
        renamer =
                new ClassRefsRenamer(references, name -> names.substituteToOriginal(name.replace(PATCHES, STAND_INS)));
    }

    @Override
    public @Nullable ClassHolder get(String name) {
        if (NEVER_IN_A_BROWSER.matcher(name).lookingAt()) return null;
        parsed.clear();
        ClassHolder type = source.get(name);
        // The engine's own classes are never patched: they are the same code as on the desktop.
        if (type != null && !name.startsWith("dev.tickwork.") && patched.add(name)) {
            int simple = name.lastIndexOf('.') + 1;
            ClassHolder patch = source.get(PATCHES + name.substring(0, simple) + "T" + name.substring(simple));
            if (patch != null) apply(patch, type);
        }
        return type;
    }

    private void apply(ClassHolder patch, ClassHolder type) {
        for (FieldHolder field : patch.getFields()) {
            if (type.getField(field.getName()) == null) type.addField(renamer.rename(ModelUtils.copyField(field)));
        }
        for (MethodHolder declared : patch.getMethods()) {
            if (declared.getName().startsWith("<") || isDeclaration(declared)) continue;
            MethodHolder method = renamer.rename(ModelUtils.copyMethod(declared));
            if (method.getName().equals(CONSTRUCTOR)) {
                type.getMethod(new MethodDescriptor("<init>", method.getSignature()))
                        .setProgram(method.getProgram());
                continue;
            }
            MethodHolder replaced = type.getMethod(method.getDescriptor());
            if (replaced != null) {
                type.removeMethod(replaced);
                if (replaced.getProgram() != null) type.addMethod(kept(replaced));
            }
            type.addMethod(method);
        }
    }

    /** A native method with an annotation is written in JavaScript, and is taken like any other. */
    private static boolean isDeclaration(MethodHolder method) {
        return method.hasModifier(ElementModifier.NATIVE)
                && method.getAnnotations().get("org.teavm.jso.JSBody") == null;
    }

    private static MethodHolder kept(MethodHolder replaced) {
        MethodHolder original = new MethodHolder(ORIGINAL + replaced.getName(), replaced.getSignature());
        original.getModifiers().addAll(replaced.getModifiers());
        original.setLevel(replaced.getLevel());
        original.setProgram(replaced.getProgram());
        return original;
    }
}
