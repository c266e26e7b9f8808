/** The facts of each contact, and the list of them that a step makes. */
package dev.tickwork.physics.internal.contacts;
