package dev.tickwork.memory.internal;

/**
 * What a class is called outside this process.
 *
 * @param text its name in bytes
 * @param hash the hash of its oldest name
 */
record TypeName(String text, long hash) {}
