/** Menus, tweens, particles and the pieces of a HUD. */
package dev.tickwork.ui;
