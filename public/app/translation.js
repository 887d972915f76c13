// Keeps the page true while the browser translates it.
//
// A translator swaps an element's text nodes for nodes of its own, or merges them. Leptos still
// holds the old ones, and would update text that nobody sees. So the element gets its own text back
// as soon as Leptos touches any of it, and the translator then takes the new text.

/** @typedef {{ data: string, previous?: Node, next?: Node }} Original */
/** @typedef {{ originals: Map<CharacterData, Original>, standIns: Node[] }} Swap */

/** All that Leptos does with a text node or a marker starts with one of these. */
const USES = ["nodeValue", "data", "textContent", "parentNode", "parentElement", "remove"];

/** @type {WeakMap<Node, Swap>} By the element whose children were swapped. */
const swaps = new WeakMap();
/** @type {WeakSet<Node>} */
const removedByPage = new WeakSet();

/** As opposed to a translator that runs among the page's scripts. */
function isCalledByPage() {
  return new Error().stack?.includes("cairn-app.js") ?? true;
}

/** @param {Node} parent */
function undoSwap(parent) {
  const swap = swaps.get(parent);
  if (!swap) return;
  swaps.delete(parent);
  for (const node of swap.originals.keys()) USES.forEach((name) => Reflect.deleteProperty(node, name));

  /** @param {Node | undefined} node */
  const isHere = (node) => node?.parentNode === parent;
  for (const [node, { data, previous, next }] of swap.originals) {
    node.data = data;
    if (isHere(node)) continue;
    const successor = isHere(previous) ? previous?.nextSibling : [next, ...swap.standIns].find(isHere);
    parent.insertBefore(node, successor ?? null);
  }
  for (const node of swap.standIns.filter(isHere)) removedByPage.add(parent.removeChild(node));
}

/**
 * @param {CharacterData} node
 * @param {Node} parent
 */
function undoSwapOnUse(node, parent) {
  const native = Object.getPrototypeOf(node);
  for (const name of USES) {
    Object.defineProperty(node, name, {
      configurable: true,
      get() {
        if (isCalledByPage()) undoSwap(parent);
        return Reflect.get(native, name, node);
      },
      set(value) {
        if (isCalledByPage()) undoSwap(parent);
        Reflect.set(native, name, value, node);
      },
    });
  }
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function childrenBefore(parent, changes) {
  /** @type {Node[]} */
  const children = [...parent.childNodes];
  for (const { previousSibling, addedNodes, removedNodes } of changes.filter(({ target }) => target === parent).reverse()) {
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, addedNodes.length, ...removedNodes);
  }
  return children;
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function noteSwap(parent, changes) {
  /** @type {Swap} */
  const { originals, standIns } = swaps.get(parent) ?? { originals: new Map(), standIns: [] };
  const before = childrenBefore(parent, changes);
  before.forEach((node, place) => {
    if (!(node instanceof CharacterData) || originals.has(node) || standIns.includes(node) || removedByPage.has(node)) return;
    const data = changes.find(({ target }) => target === node)?.oldValue ?? node.data;
    originals.set(node, { data, previous: before[place - 1], next: before[place + 1] });
    undoSwapOnUse(node, parent);
  });
  /** @param {Node} node */
  const isStandIn = (node) => standIns.includes(node) || !(before.includes(node) || originals.has(/** @type {Text} */ (node)));
  swaps.set(parent, { originals, standIns: [...parent.childNodes].filter(isStandIn) });
}

/** @param {MutationRecord[]} changes */
function notice(changes) {
  /** @type {Set<Node>} */
  const parents = new Set();
  for (const { target, removedNodes } of changes) {
    for (const node of removedNodes) {
      const isTaken = node instanceof Text ? node.parentNode !== target : swaps.get(target)?.standIns.includes(node);
      if (isTaken && !removedByPage.has(node) && target.isConnected) parents.add(target);
    }
  }
  for (const parent of parents) noteSwap(parent, changes);
}

export function withstandTranslation() {
  const remove = CharacterData.prototype.remove;
  CharacterData.prototype.remove = function () {
    if (isCalledByPage()) removedByPage.add(this);
    remove.call(this);
  };
  new MutationObserver(notice).observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}
