// Small helpers for words and messages.

/** "Œil élevé" -> "oeil eleve", for searching. */
export const unaccented = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae");

export const tidy = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

export const same = (one, other) => one.toLowerCase() === other.toLowerCase();

export const has = (list, text) => list.some((item) => same(item, text));

export const without = (list, text) => list.filter((item) => !same(item, text));

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The server's messages are clauses. */
export const sentence = (text) => capitalised(text).replace(/[^.?]$/, "$&.");

export const number = new Intl.NumberFormat("en").format;

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
