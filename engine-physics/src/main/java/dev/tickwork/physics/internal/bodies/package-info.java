/** The working copies of a world's bodies, in order and indexed by place. */
package dev.tickwork.physics.internal.bodies;
