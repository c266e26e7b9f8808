/** The parts of a crowd and its flow field. */
package dev.tickwork.physics.internal.crowd;
