/** The narrow phase, which sweeps one shape against another, and the packed cells of a tile grid. */
package dev.tickwork.physics.internal.geometry;
