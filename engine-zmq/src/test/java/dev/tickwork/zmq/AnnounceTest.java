package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Broadcasts, in a network namespace of the test's own, which no packet can leave. */
class AnnounceTest {
    /** Two networks and no default route. The second states no broadcast address. */
    private static final String NETWORKS = "ip link set lo up && ip link add one type veth peer name two"
            + " && ip address add 10.1.0.1/24 broadcast + dev one && ip address add 172.16.5.9/20 dev two"
            + " && ip link set one up && ip link set two up";

    private static final String UNSHARE = "/usr/bin/unshare";

    @TempDir
    Path folder;

    /** Runs inside the namespace. */
    static final class Inside {
        public static void main(String[] args) {
            try (RoomFinder discovery = RoomFinder.listen("0.0.0.0", RoomFinder.DEFAULT_PORT);
                    Running room = Running.arena("--serve", 7777, "--announce", "--bind", "0.0.0.0")) {
                room.port();
                Running.await(() -> discovery.rooms().size() >= 2);
                System.out.println(discovery.rooms().stream()
                        .map(found -> found.room().code())
                        .toList());
            }
        }
    }

    @Test
    void roomIsAnnouncedOnEachNetworkWhereThereIsNoDefaultRoute() throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(Path.of(UNSHARE)) && inNamespace("true") == 0,
                "This needs Linux with user namespaces, and the Debian package iproute2");
        int status = inNamespace(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dtickwork.data=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Inside.class.getName());
        assertThat(folder.resolve("output")).content().contains("[10.1.0.1:7777, 172.16.5.9:7777]");
        assertThat(status).isZero();
    }

    private int inNamespace(String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(UNSHARE, "-rn", "sh", "-c", NETWORKS + " && exec \"$@\"", "sh");
        builder.command().addAll(List.of(command));
        return builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start()
                .waitFor();
    }
}
