package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An addition to the public API becomes a promise, so it has to show in a commit, in a module's api.txt. */
class PublicApiTest {
    private static final String MODULES = "dev.tickwork.samples.EngineModules#names";

    @ParameterizedTest
    @MethodSource(MODULES)
    void listingMatchesTheCode(String module) throws Exception {
        Path listing = EngineModules.folder(module).resolve("api.txt");
        List<String> actual = describe(module);
        if (Boolean.getBoolean("api.update")) Files.writeString(listing, String.join("\n", actual) + "\n");
        assertThat(actual)
                .as("%s; if the addition is meant, run mvn verify -Dapi.update", listing)
                .containsExactlyElementsOf(Files.readAllLines(listing));
        assertThat(actual).noneMatch(line -> line.contains("internal."));
    }

    private static List<String> describe(String module) throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>(
                List.of("module " + EngineModules.descriptor(module).name()));
        Path classes = EngineModules.classes(module);
        List<String> names = EngineModules.exportedFiles(module, classes, ".class").stream()
                .map(file -> classes.relativize(file).toString().replace(File.separatorChar, '.'))
                .map(name -> name.substring(0, name.length() - ".class".length()))
                .sorted()
                .toList();
        for (String name : names) {
            Class<?> type = Class.forName(name, false, PublicApiTest.class.getClassLoader());
            if (isVisible(type)) {
                lines.add("");
                lines.add(heading(type));
                members(type).map(PublicApiTest::shorten).sorted().forEach(member -> lines.add("  " + member));
            }
        }
        return lines;
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static String heading(Class<?> type) {
        String parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .filter(name -> !name.matches("java\\.lang\\.(Object|Record|Enum<.*)"))
                .map(PublicApiTest::shorten)
                .collect(Collectors.joining(", "));
        // Only newer JDKs print "sealed".
        return type.toGenericString().replace("public ", "").replace("sealed ", "")
                + (parents.isEmpty() ? "" : " : " + parents);
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.of(
                        Stream.of(type.getDeclaredFields())
                                .filter(PublicApiTest::isApi)
                                .map(f -> f.toGenericString()),
                        Stream.of(type.getDeclaredConstructors())
                                .filter(PublicApiTest::isApi)
                                .map(c -> c.toGenericString()),
                        Stream.of(type.getDeclaredMethods())
                                .filter(PublicApiTest::isApi)
                                .map(m -> m.toGenericString()))
                .flatMap(each -> each)
                .map(member -> member.replace(type.getName() + ".", "").replace("public ", ""));
    }

    private static boolean isApi(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    /** Drops package names, except from a type that should not be in a signature at all. */
    private static String shorten(String signature) {
        return signature.contains(".internal.")
                ? signature
                : signature.replaceAll("\\b(java|dev|org)(\\.[a-z]+)+\\.", "");
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void everyPublicTypeHasJavadoc(String module) throws IOException {
        List<Path> sources =
                EngineModules.exportedFiles(module, EngineModules.folder(module).resolve("src/main/java"), ".java");
        List<String> bare = new ArrayList<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : sources.isEmpty() ? List.<CompilationUnitTree>of() : task.parse()) {
                findBare(Trees.instance(task), new TreePath(unit), unit.getTypeDecls(), bare);
            }
        }
        assertThat(bare).isEmpty();
    }

    private static void findBare(Trees trees, TreePath parent, List<? extends Tree> members, List<String> bare) {
        for (Tree member : members) {
            if (member instanceof ClassTree type
                    && (parent.getLeaf().getKind() == Tree.Kind.INTERFACE
                            || type.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.PUBLIC))) {
                TreePath path = new TreePath(parent, type);
                if (trees.getDocComment(path) == null)
                    bare.add(type.getSimpleName().toString());
                findBare(trees, path, type.getMembers(), bare);
            }
        }
    }
}
