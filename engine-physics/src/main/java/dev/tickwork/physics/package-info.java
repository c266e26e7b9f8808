/**
 * Bodies that do not rotate, the world that moves them, and what it can be asked. Start with {@link
 * dev.tickwork.physics.World}.
 *
 * <p>The hidden classes here are those that read or write the hidden fields of the public ones. They copy bodies into
 * proxies, run the solver on those, and copy the results back.
 */
package dev.tickwork.physics;
