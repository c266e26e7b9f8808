/** Plans a step on proxies: casts shapes, moves and pushes bodies, and works out what each hit does. */
package dev.tickwork.physics.internal.solver;
