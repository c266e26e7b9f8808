/** Sums and search structures behind the character controllers and the path finders. */
package dev.tickwork.physics.internal.movement;
