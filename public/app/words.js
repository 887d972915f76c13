// Fetches a language's catalogue, which src/platform/words.rs then reads. It comes in two parts, of
// which the start page needs only the first.

/** @type {Map<string, string>} By file. */
const parts = new Map();

/** @param {string} name */
async function loadPart(name) {
  if (parts.has(name)) return;
  const response = await fetch(new URL(`words/${name}.txt`, import.meta.url));
  const source = await response.text();
  if (!source.startsWith("### Cairn")) throw new Error(`${response.url} is no catalogue (${response.status})`);
  parts.set(name, source);
}

/** @param {string} language */
export function loadFirstWords(language) {
  return loadPart(language);
}

/** @param {string} language */
export async function loadWords(language) {
  await loadPart(`${language}-later`);
  await loadPart(language);
}

/** @param {string} language */
export function loadedWords(language) {
  return parts.get(language)?.concat(parts.get(`${language}-later`) ?? "");
}
