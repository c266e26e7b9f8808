package dev.tickwork.benchmarks.runner;

/**
 * What a suite prints.
 *
 * @param text Markdown, ending in a line break
 * @param lastLine {@code key=value} pairs for scripts
 */
record Report(String text, String lastLine) {}
