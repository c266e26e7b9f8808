package dev.tickwork.tools.internal.inspect.window;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the developer has set up. It outlasts a run and the closing of the inspector, and holds nothing of the state. */
final class Notes {
    final List<String> pins = new ArrayList<>();

    /** The keys of the tree's open rows. */
    final Set<String> expanded = new HashSet<>();

    String typed = "";
    boolean isOpen;
    boolean isOnTheLeft;
    boolean isTimelineOnTop;
}
