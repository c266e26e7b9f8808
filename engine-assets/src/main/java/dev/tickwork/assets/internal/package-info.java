/** Small parts that the formats share: names, references between files, fingerprints and changes to a map. */
package dev.tickwork.assets.internal;
