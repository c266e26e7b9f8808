package com.example.captions;

import dev.tickwork.core.Feature;

/** How one game's captions look. */
public record CaptionStyle(int color) implements Feature {}
