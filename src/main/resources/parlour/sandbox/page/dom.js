/** Builds elements. Strings only ever become text nodes, so nothing that anyone types can become markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties those that are undefined or null are left alone
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined && value !== null);
  const element = Object.assign(document.createElement(tag), Object.fromEntries(given));
  element.append(...present(children));
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) {
    return element;
  }
  throw new Error(`The page has no #${id}`);
}

/**
 * Replaces an element's children. If one of its controls had the focus, its successor gets it.
 *
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button, a, select")];
  const focused = document.activeElement;
  const place = focused ? controls().indexOf(focused) : -1;
  parent.replaceChildren(...present(children));
  if (place >= 0) {
    const next = controls().find((it) => it.innerHTML === focused?.innerHTML) ?? controls()[place];
    if (next instanceof HTMLElement) {
      next.focus({ preventScroll: true });
    }
  }
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child instanceof Node || typeof child === "string");
}
