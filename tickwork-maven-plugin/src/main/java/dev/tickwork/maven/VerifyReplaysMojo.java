package dev.tickwork.maven;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.internal.bits.ReplayComparison;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Plays the game's replays on the desktop and, from the built site, in a headless Chromium, and compares their hashes. */
@Mojo(
        name = "verify-replays",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class VerifyReplaysMojo extends AbstractMojo {
    /** The class whose main method starts the game. */
    @Parameter(property = "game.mainClass", required = true)
    private String mainClass;

    /** A replay, or a folder that is searched for them. */
    @Parameter(property = "tickwork.replays", defaultValue = "${project.basedir}/src/test/replays")
    private File replays;

    /** Where the site is. */
    @Parameter(property = "tickwork.site", defaultValue = "${project.build.directory}/web")
    private File site;

    /** Whether to do nothing. */
    @Parameter(property = "skipTests", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true, required = true)
    private List<String> classPath;

    @Override
    public void execute() throws MojoFailureException {
        if (skip) return;
        try {
            new ReplayComparison(classPath.stream().map(Path::of).toList(), mainClass, site.toPath(), "index.html")
                    .verify(replays.toPath(), getLog()::info);
        } catch (TickworkException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
    }
}
