/** Controllers that move a character, and path finding on a grid. */
package dev.tickwork.physics.movement;
