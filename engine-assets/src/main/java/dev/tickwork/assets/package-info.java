/**
 * Tiled maps, Aseprite sprites and ASCII maps.
 *
 * <p>The hidden classes here are those that fill in or read the hidden fields of the public ones: the readers that
 * build a map, the painter of its tile layers, and the makers of its solids.
 */
package dev.tickwork.assets;
