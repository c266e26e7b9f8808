/** A JSON tree whose values know their file and line, for error messages. */
package dev.tickwork.assets.internal.json;
