/** Places a map's tile pictures and objects as Tiled does, and draws the objects. */
package dev.tickwork.assets.internal.draw;
