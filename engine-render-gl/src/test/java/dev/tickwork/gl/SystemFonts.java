package dev.tickwork.gl;

import dev.tickwork.core.Font;
import java.nio.file.Files;
import java.nio.file.Path;

/** Real fonts, from Debian's packages. */
enum SystemFonts {
    CARLITO("truetype/crosextra/Carlito-Regular.ttf", "fonts-crosextra-carlito"),
    CANTARELL("opentype/cantarell/Cantarell-Regular.otf", "fonts-cantarell"),
    ARABIC("truetype/noto/NotoSansArabic-Regular.ttf", "fonts-noto-core"),
    HEBREW("truetype/noto/NotoSansHebrew-Regular.ttf", "fonts-noto-core"),
    DEVANAGARI("truetype/noto/NotoSansDevanagari-Regular.ttf", "fonts-noto-core"),
    THAI("truetype/noto/NotoSansThai-Regular.ttf", "fonts-noto-core");

    private final Path file;
    private final String debianPackage;

    SystemFonts(String file, String debianPackage) {
        this.file = Path.of("/usr/share/fonts", file);
        this.debianPackage = debianPackage;
    }

    Font font() {
        if (!Files.exists(file)) {
            Tools.missing("Needs " + file + ": apt install " + debianPackage);
        }
        return Font.of(file.toString());
    }
}
