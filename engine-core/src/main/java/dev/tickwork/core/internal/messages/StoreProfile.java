package dev.tickwork.core.internal.messages;

import dev.tickwork.core.spi.Irreversible;

/**
 * Asks the machine that has the cue's seat to keep a profile.
 *
 * @param origin tells which arrival the profile grew from, or is 0 if none did
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record StoreProfile(byte[] profile, int origin) implements Irreversible {}
