package dev.tickwork.samples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** The source files of someone who follows the tutorial, doing with each listing what the sentence before it says. */
final class ReadersProject {
    private static final Pattern LISTING = Pattern.compile("(?m)^(.*)\n+```java\n((?s:.*?))^```");
    private static final Pattern INSTRUCTION = Pattern.compile(
            "(Save this as|Add (?:this|these) (field|method)s? to|Add this at the (start|end) of `(\\w+)` in"
                    + "|Replace `(\\w+)` in) `(\\w+\\.java)`(?: with this)?:$");

    private final Path folder;
    private final Map<String, String> files = new TreeMap<>();

    ReadersProject(Path folder) {
        this.folder = folder;
    }

    /** Makes every edit in a part of the page. */
    void follow(String text) {
        for (MatchResult listing : LISTING.matcher(text).results().toList()) {
            Matcher says = INSTRUCTION.matcher(listing.group(1));
            if (!says.find()) throw new AssertionError("Nothing says where this goes: " + listing.group());
            files.compute(says.group(6), (name, source) -> edited(source, says, listing.group(2)));
        }
    }

    private static String edited(String source, MatchResult says, String code) {
        if (says.group(1).startsWith("Save")) return code;
        assertThat(source).as("the file in: %s", says.group()).isNotNull();
        if (says.group(2) != null) {
            int at = says.group(2).equals("field") ? source.indexOf("{\n") + 2 : source.lastIndexOf('}');
            return splice(source, at, at, code.indent(4));
        }
        if (says.group(3) != null) {
            MatchResult method = method(source, says.group(4));
            int at = says.group(3).equals("start") ? method.start(1) : method.end(1);
            return splice(source, at, at, code.indent(8));
        }
        MatchResult method = method(source, says.group(5));
        return splice(source, method.start(), method.end(), code.indent(4));
    }

    /** Finds a method by its indentation. Group 1 is its body. */
    private static MatchResult method(String source, String name) {
        return Pattern.compile("(?m)^ {4}\\w[\\w ]* " + name + "\\(.*\\{\n((?s:.*?))^ {4}}\n")
                .matcher(source)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError("No method " + name + " in " + source));
    }

    private static String splice(String source, int from, int to, String code) {
        return source.substring(0, from) + code + source.substring(to);
    }

    /** Compiles the files as they stand into a folder of the given name. */
    URLClassLoader compile(String name) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(name));
        List<String> args = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        args.addAll(List.of("-cp", System.getProperty("java.class.path")));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = classes.resolve(file.getKey());
            args.add(Files.writeString(path, relocated(file.getValue())).toString());
        }
        StringWriter errors = new StringWriter();
        PrintWriter out = new PrintWriter(errors, true);
        int status = ToolProvider.findFirst("javac").orElseThrow().run(out, out, args.toArray(String[]::new));
        assertThat(status).as("%s does not compile: %s", name, errors).isZero();
        return new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }

    /** Points the reader's relative paths into this project, which is not the working directory. */
    String relocated(String text) {
        return text.replace("src/test/replays", folder.toString().replace('\\', '/'));
    }
}
