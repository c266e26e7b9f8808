package dev.tickwork.maven;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.SiteServer;
import java.io.File;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Serves the built site to this machine alone, until Maven is stopped. */
@Mojo(name = "serve", threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ServeMojo extends AbstractMojo {
    /** Where the site is. */
    @Parameter(property = "tickwork.site", defaultValue = "${project.build.directory}/web")
    private File site;

    /** The port, or 0 for any free one. A browser keeps each port's saves apart. */
    @Parameter(property = "tickwork.port", defaultValue = "8080")
    private int port;

    @Override
    public void execute() throws MojoFailureException {
        if (!new File(site, "index.html").isFile()) {
            throw new MojoFailureException(
                    site + " holds no site. Build it first, as in: mvn package -Pweb tickwork:serve");
        }
        try (SiteServer server = SiteServer.start(site.toPath(), port)) {
            getLog().info("Open " + server.address() + " in a browser. Ctrl+C stops the server.");
            Thread.currentThread().join();
        } catch (TickworkException e) {
            throw new MojoFailureException(e.getMessage() + ". Choose another port with -Dtickwork.port=N.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
