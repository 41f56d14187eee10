// Puts a name in French sentences, where a wrong gender or a clumsy elision is heard at once.

/** Each sentence is `[before, the name with its article, after]`. */
export function sentences(name, { gender, elides, plural }) {
  const isFeminine = gender === "f";
  const the = elides ? "L’" : isFeminine ? "La " : "Le ";
  const toThe = elides ? "à l’" : isFeminine ? "à la " : "au ";
  return [
    ["", the + name, isFeminine ? " s’est enfuie." : " s’est enfui."],
    ["Gare ", toThe + name, " !"],
    ["J’ai vu ", `des ${plural}`, "."],
  ];
}
