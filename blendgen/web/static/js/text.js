// Small helpers for words and messages.

/** "Cœur d’Été" -> "coeurdete", as names are searched and words compared. */
export const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae");

export const tidy = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

export const same = (one, other) => one.toLowerCase() === other.toLowerCase();

/** The engine takes "eclair" for "éclair". */
export const sameWord = (one, other) => folded(one) === folded(other);

export const has = (list, text, isSame = same) => list.some((item) => isSame(item, text));

export const without = (list, text, isSame = same) => list.filter((item) => !isSame(item, text));

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The server's messages are clauses. */
export const sentence = (text) => capitalised(text).replace(/[^.?]$/, "$&.");

export const fileName = (path) => path.split(/[/\\]/).at(-1);

export const number = new Intl.NumberFormat("en").format;

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
