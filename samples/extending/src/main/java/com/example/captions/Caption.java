package com.example.captions;

import dev.tickwork.core.Effect;

/** Words that show for a moment. A step plays one as it would a sound. */
public record Caption(String text) implements Effect {}
