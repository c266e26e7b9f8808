package dev.tickwork.web.build;

import java.util.List;

/**
 * One game on a site.
 *
 * @param name the game's folder on a site of several: lower-case letters, digits and hyphens
 * @param title what the browser's tab says
 * @param mainClass the binary name of the class whose main method calls {@code run}
 * @param assetFolders the folders of the class path that hold its assets, or none to take every resource
 */
public record WebGame(String name, String title, String mainClass, List<String> assetFolders) {
    public WebGame {
        if (!name.matches("[a-z0-9][a-z0-9-]*") || name.equals("assets")) {
            throw new IllegalArgumentException(name
                    + " cannot name a game's folder: use lower-case letters, digits and hyphens, and not \"assets\"");
        }
        assetFolders = assetFolders.stream()
                .map(folder -> folder.replaceAll("^/+|/+$", ""))
                .toList();
    }
}
