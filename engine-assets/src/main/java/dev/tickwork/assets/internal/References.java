package dev.tickwork.assets.internal;

import dev.tickwork.core.spi.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that an asset refers to, even when it was saved on another machine. */
public final class References {
    private static final int MOST_FOLDERS_TRIED = 8;

    private References() {}

    /**
     * Returns the asset name of the {@code what} that the file at {@code from} calls {@code reference}, or throws an
     * error that names the path tried.
     */
    public static String find(Place from, String what, String reference) {
        String found = findExactOrAlike(from.file(), reference);
        String path = reference.replace('\\', '/');
        // An absolute path from the author's machine: its end usually lies beside the referrer.
        if (path.startsWith("/") || path.matches("(?s)[A-Za-z]:/.*")) {
            String[] parts = path.split("/", -1);
            for (int i = Math.max(1, parts.length - MOST_FOLDERS_TRIED); found == null && i < parts.length; i++) {
                found = findExactOrAlike(from.file(), String.join("/", Arrays.copyOfRange(parts, i, parts.length)));
            }
        }
        if (found == null) {
            throw from.error(
                    what + " " + reference + " not found (looked for " + Assets.resolve(from.file(), reference) + ")");
        }
        return found;
    }

    /** Windows and macOS ignore letter case, and macOS stores accents decomposed, so their users never see a mismatch. */
    private static @Nullable String findExactOrAlike(String referrer, String reference) {
        String exact = Assets.resolve(referrer, reference);
        if (Assets.current().exists(exact)) return exact;
        Path file = Assets.current().fileOf(referrer);
        Path at = file == null ? null : file.getParent();
        StringBuilder spelling = new StringBuilder(".");
        for (String part : Assets.resolve("", reference).split("/", -1)) {
            String entry = at == null ? null : part.equals("..") ? part : entryLike(at, part);
            if (at == null || entry == null) return null;
            at = at.resolve(entry);
            spelling.append('/').append(entry);
        }
        String alike = Assets.resolve(referrer, spelling.toString());
        return Assets.current().exists(alike) ? alike : null;
    }

    private static @Nullable String entryLike(Path folder, String name) {
        String wanted = Normalizer.normalize(name, Normalizer.Form.NFC);
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(entry ->
                            Normalizer.normalize(entry, Normalizer.Form.NFC).equalsIgnoreCase(wanted))
                    .min(String::compareTo)
                    .orElse(null);
        } catch (IOException e) {
            return null; // Not a folder, so nothing is in it.
        }
    }
}
