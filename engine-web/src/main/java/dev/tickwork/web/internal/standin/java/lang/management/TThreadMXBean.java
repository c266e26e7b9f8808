package dev.tickwork.web.internal.standin.java.lang.management;

/** The type that {@link TManagementFactory} returns. */
public interface TThreadMXBean {}
