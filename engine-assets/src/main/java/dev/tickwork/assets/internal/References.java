package dev.tickwork.assets.internal;

import dev.tickwork.core.spi.Assets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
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
        String spelling = ".";
        for (String part : Assets.resolve("", reference).split("/", -1)) {
            String entry = part.equals("..") ? part : entryLike(referrer, spelling + "/", part);
            if (entry == null) return null;
            spelling += "/" + entry;
        }
        String alike = Assets.resolve(referrer, spelling);
        return Assets.current().exists(alike) ? alike : null;
    }

    private static @Nullable String entryLike(String referrer, String folder, String name) {
        Assets assets = Assets.current();
        List<String> entries = assets.source().list(assets.substituted(referrer), folder);
        if (entries == null) return null;
        String wanted = Normalizer.normalize(name, Normalizer.Form.NFC);
        return entries.stream()
                .map(entry -> entry.substring(Math.max(entry.lastIndexOf('/'), entry.lastIndexOf('\\')) + 1))
                .filter(entry ->
                        Normalizer.normalize(entry, Normalizer.Form.NFC).equalsIgnoreCase(wanted))
                .min(String::compareTo)
                .orElse(null);
    }
}
