/** What plays a game's sound where there is no OpenAL, such as in a browser. Games need none of it. */
package dev.tickwork.audio.spi;
