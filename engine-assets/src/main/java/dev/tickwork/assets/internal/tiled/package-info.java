/** Tiled's file formats, and the geometry of its grids and outlines. */
package dev.tickwork.assets.internal.tiled;
