/** The custom classes and enums that a Tiled project defines for a map's properties. */
package dev.tickwork.assets.internal.properties;
