/** Reads Aseprite's files and exported sheets, and flattens their layers into pictures. */
package dev.tickwork.assets.internal.aseprite;
