// Loads the styles and sprites that the start page can do without.

/** @param {HTMLLinkElement} link */
function addStyles(link) {
  return new Promise((done, fail) => {
    link.onload = done;
    link.onerror = () => fail(new Error(`${link.href} did not load`));
    document.head.append(link);
  });
}

async function addSprites() {
  const response = await fetch(new URL("sprites.txt", import.meta.url));
  const blocks = await response.text();
  if (!blocks.startsWith('<script type="text/plain"')) throw new Error(`${response.url} holds no sprites (${response.status})`);
  document.body.insertAdjacentHTML("beforeend", blocks);
}

export function loadLater() {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("later-styles"));
  return Promise.all([addSprites(), ...Array.from(content.querySelectorAll("link"), addStyles)]);
}
