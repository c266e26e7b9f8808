// What the browser knows of languages, for the game's translations. A tag that it refuses counts as unknown.
"use strict";

tickwork.languages = (() => {
  const pluralRules = new Map();
  const or = (fallback, ask) => {
    try {
      return ask() ?? fallback;
    } catch {
      return fallback;
    }
  };
  const scriptOf = tag => or("", () => new Intl.Locale(tag).maximize().script);
  return {
    scriptOf,

    plural: (tag, count) => or("other", () => {
      // For a language that it lacks, the browser would take the rules of its own.
      if (!pluralRules.has(tag)) pluralRules.set(tag, Intl.PluralRules.supportedLocalesOf(tag).length ? new Intl.PluralRules(tag) : null);
      return pluralRules.get(tag)?.select(count);
    }),

    nameOf: (tag, reader) => or(tag, () => new Intl.DisplayNames(reader, { type: "language", languageDisplay: "standard" }).of(tag)),

    /** Firefox has no text information, so there the living scripts that run from the right stand in. */
    isRightToLeft: tag => or(false, () => {
      const locale = new Intl.Locale(tag);
      const direction = (locale.getTextInfo?.() ?? locale.textInfo)?.direction;
      return direction ? direction === "rtl" : ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"].includes(scriptOf(tag));
    }),
  };
})();
