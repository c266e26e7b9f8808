package com.example;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

/** Does what a page cannot. SiteBuilderTest finds each line by its text. */
public final class Unportable {
    private Unportable() {}

    public static void main(String[] args) throws IOException {
        keepScore();
        new Worker().start();
        Runnable leave = () -> System.exit(3);
        leave.run();
        new Socket().close();
    }

    private static void keepScore() throws IOException {
        Files.write(Path.of("score"), new byte[1]);
    }

    static void neverCalled() throws InterruptedException {
        Thread.sleep(1);
    }

    private static final class Worker extends Thread {}
}
