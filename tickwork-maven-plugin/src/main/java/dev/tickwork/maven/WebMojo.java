package dev.tickwork.maven;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.WebGame;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Builds the game into a static site. */
@Mojo(
        name = "web",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class WebMojo extends AbstractMojo {
    /** The class whose main method starts the game. */
    @Parameter(property = "game.mainClass", required = true)
    private String mainClass;

    /** What the browser's tab says. */
    @Parameter(defaultValue = "${project.name}")
    private String title;

    /** The folders of the class path that hold the game's assets. Without any, every resource is one. */
    @Parameter
    private List<String> assetFolders = List.of();

    /** Whether stack traces name their methods, at the cost of larger and slower code. */
    @Parameter(property = "tickwork.debug", defaultValue = "false")
    private boolean debug;

    /** Where the site goes. */
    @Parameter(property = "tickwork.site", defaultValue = "${project.build.directory}/web")
    private File site;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true, required = true)
    private List<String> classPath;

    @Override
    public void execute() throws MojoFailureException {
        getLog().info("Compiling " + mainClass + " for browsers");
        try {
            new SiteBuilder(classPath.stream().map(Path::of).toList())
                    .add(new WebGame("game", title, mainClass, assetFolders))
                    .debug(debug)
                    .build(site.toPath());
        } catch (TickworkException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
        getLog().info("The site is in " + site);
    }
}
