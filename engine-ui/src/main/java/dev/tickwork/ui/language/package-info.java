/** A game's translations, and a check of them. */
package dev.tickwork.ui.language;
