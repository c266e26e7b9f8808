/** What a platform without a JVM's reflection, such as a browser, gives the engine so that it can copy state. */
package dev.tickwork.memory.spi;
