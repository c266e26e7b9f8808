/** The broad phase, which finds the boxes that are near each other. */
package dev.tickwork.physics.internal.broadphase;
