/** Small parts that all of physics shares: argument checks, the debug trace and the list of corrections. */
package dev.tickwork.physics.internal;
