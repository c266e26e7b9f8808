// Walks an XML document that the browser has parsed, as a StAX reader would, for Tiled's files.
"use strict";

tickwork.XmlCursor = class {
  // StAX's numbers for its events.
  static #START = 1;
  static #END = 2;
  static #TEXT = 4;
  static #END_OF_DOCUMENT = 8;

  /** Why the document is not valid, or null. */
  fault = null;
  /** The line of the fault, or that on which the latest start tag ends. */
  line = 1;

  #source;
  #root;
  #node = null;
  #leaving = false;
  // A DOM keeps no lines, so its elements are paired with the source's start tags. This also matches what may hide one.
  #markup = /<!--[^]*?-->|<!\[CDATA\[[^]*?]]>|<\?[^]*?\?>|<([^/!?])[^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*>/g;
  #nextBreak;

  constructor(text) {
    this.#source = tickwork.XmlCursor.#withoutDoctype(text);
    this.#nextBreak = this.#source.indexOf("\n");
    const parsed = new DOMParser().parseFromString(this.#source, "application/xml");
    this.#root = parsed.documentElement;
    const report = Array.from(parsed.getElementsByTagName("parsererror")).find(element => element.namespaceURI);
    if (report) {
      // Chromium and Safari put the cause in a div. Firefox puts it first, in the user's language, and the line last.
      const said = (report.querySelector("div") ?? report.firstChild).textContent.trim();
      const [cause, ...rest] = said.split("\n");
      const place = /line (\d+)/.exec(cause) ?? /(\d+)\D+\d+\D*$/.exec(rest.at(-1) ?? "");
      this.line = Number(place?.[1] ?? 1);
      this.fault = cause.replace(/^[^:]*: */, "").replace(/^(Entity .* not defined|undefined entity|Unexpected entity.*)$/, "An entity is not declared.");
    }
  }

  /** Blanks out a DOCTYPE but for its line breaks, so that the parser has no entity to expand. */
  static #withoutDoctype(text) {
    const token = /\s+|<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|"[^"]*"|'[^']*'|<!DOCTYPE|[^]/y;
    let start = -1;
    let inSubset = false;
    for (let found; (found = token.exec(text)); ) {
      if (start < 0) {
        if (found[0] === "<!DOCTYPE") start = found.index;
        else if (!/^(\s|<[!?])/.test(found[0])) return text;
      } else if (found[0] === "[" || found[0] === "]") {
        inSubset = found[0] === "[";
      } else if (found[0] === ">" && !inSubset) {
        const blank = text.slice(start, token.lastIndex).replace(/[^\n]+/g, " ");
        text = text.slice(0, start) + blank + text.slice(token.lastIndex);
        token.lastIndex = start;
        start = -1;
      }
    }
    return start < 0 ? text : text.slice(0, start); // One that never ends leaves no root, which is a fault.
  }

  next() {
    const events = tickwork.XmlCursor;
    for (;;) {
      const from = this.#node;
      if (from === this.#root && this.#leaving) return events.#END_OF_DOCUMENT;
      const entered = from?.nodeType === Node.ELEMENT_NODE && !this.#leaving;
      const to = from === null ? this.#root : entered ? from.firstChild : from.nextSibling;
      this.#leaving = to === null;
      this.#node = to ?? (entered ? from : from.parentNode);
      if (this.#leaving) return events.#END;
      if (to.nodeType === Node.ELEMENT_NODE) {
        this.#passStartTag();
        return events.#START;
      }
      if (to.nodeType === Node.TEXT_NODE || to.nodeType === Node.CDATA_SECTION_NODE) return events.#TEXT;
    }
  }

  #passStartTag() {
    while (this.#markup.exec(this.#source)[1] === undefined);
    while (this.#nextBreak >= 0 && this.#nextBreak < this.#markup.lastIndex) {
      this.line++;
      this.#nextBreak = this.#source.indexOf("\n", this.#nextBreak + 1);
    }
  }

  name() {
    return this.#node.nodeName;
  }

  text() {
    return this.#node.data;
  }

  attributeCount() {
    return this.#node.attributes.length;
  }

  attributeName(index) {
    return this.#node.attributes[index].localName;
  }

  attributeValue(index) {
    return this.#node.attributes[index].value;
  }
};
