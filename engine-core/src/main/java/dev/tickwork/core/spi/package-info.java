/**
 * How a module, a back end or a tool plugs into the engine. A game needs nothing here.
 *
 * <p>An {@link dev.tickwork.core.spi.Extension} is handed a {@link dev.tickwork.core.spi.Wiring}. From it, it takes the
 * roles that it needs, and to it, it adds parts that play roles of their own. Each role is an interface of a few methods.
 * Those that the engine plays are not for others to implement.
 */
package dev.tickwork.core.spi;
