// Fetches a language's catalogue, which src/platform/words.rs then reads.

/** @type {Map<string, string>} */
const catalogues = new Map();

/** @param {string} language */
export async function loadWords(language) {
  const response = await fetch(new URL(`words/${language}.txt`, import.meta.url));
  const source = await response.text();
  if (!source.includes("language-name = ")) throw new Error(`${response.url} is no catalogue (${response.status})`);
  catalogues.set(language, source);
}

/** @param {string} language */
export function loadedWords(language) {
  return catalogues.get(language);
}
