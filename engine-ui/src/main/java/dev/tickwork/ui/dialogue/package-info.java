/** Branching conversations read from spreadsheets, and a box that shows them. */
package dev.tickwork.ui.dialogue;
