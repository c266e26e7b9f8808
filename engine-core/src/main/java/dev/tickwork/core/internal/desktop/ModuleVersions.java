package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor.Version;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;

/**
 * Refuses a set of modules that cannot work together. A jar lists the oldest that it works with in {@link #NEEDS}, a line
 * each: {@code engine-ui needs engine-core 0.2.0}. A module that is absent, or in a folder of classes, passes.
 */
final class ModuleVersions {
    private static final String NEEDS = "META-INF/tickwork/needs";

    private final ClassLoader loader;
    private final Map<String, Optional<String>> versions = new HashMap<>();

    private ModuleVersions(ClassLoader loader) {
        this.loader = loader;
    }

    static void check(ClassLoader loader) {
        ModuleVersions modules = new ModuleVersions(loader);
        Set<String> clashes = new TreeSet<>();
        try {
            for (URL file : Collections.list(loader.getResources(NEEDS))) {
                try (InputStream in = file.openStream()) {
                    for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                        modules.checkLine(line.strip().split(" ", -1), clashes);
                    }
                }
            }
        } catch (IOException e) {
            throw new TickworkException(NEEDS + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
        if (!clashes.isEmpty()) {
            throw new TickworkException("These modules cannot work together:\n  " + String.join("\n  ", clashes)
                    + "\nRaise the older ones, or import one engine-bom and give no module a version of its own.");
        }
    }

    private void checkLine(String[] words, Set<String> clashes) throws IOException {
        if (words.length != 4 || !words[1].equals("needs")) {
            return;
        }
        String found = versionOf(words[2]).orElse(words[3]);
        if (Version.parse(found).compareTo(Version.parse(words[3])) < 0) {
            String needer = (words[0] + " " + versionOf(words[0]).orElse("")).strip();
            clashes.add(needer + " needs " + words[2] + " " + words[3] + " or later, and this is " + found);
        }
    }

    /** Maven puts this file in every jar, so it also tells of modules from before there was a check. */
    private Optional<String> versionOf(String artifact) throws IOException {
        Optional<String> version = versions.get(artifact);
        if (version == null) {
            Properties properties = new Properties();
            try (InputStream in =
                    loader.getResourceAsStream("META-INF/maven/dev.tickwork/" + artifact + "/pom.properties")) {
                if (in != null) {
                    properties.load(in);
                }
            }
            version = Optional.ofNullable(properties.getProperty("version"));
            versions.put(artifact, version);
        }
        return version;
    }
}
