package dev.tickwork.web.internal.glsl;

/** Ends a translation at source that makes no sense. The browser's compiler then says what is wrong with it. */
final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1;
}
