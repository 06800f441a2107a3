/** Shows a picture over the whole window. A tap on it doubles its size, and a tap beside it closes it. */

import { byId, h } from "./dom.js";

const dialog = byId("viewer", HTMLDialogElement);

dialog.onclick = (event) => event.target instanceof HTMLImageElement || dialog.close();

/** @param {HTMLImageElement} picture */
export function enlarge(picture) {
  const large = h("img", { src: picture.src, alt: picture.alt });
  large.style.setProperty("--ratio", String(picture.naturalWidth / picture.naturalHeight || 1));
  large.onclick = (event) => {
    const [x, y] = [event.offsetX * 2 - event.clientX, event.offsetY * 2 - event.clientY];
    large.classList.toggle("doubled");
    dialog.scrollTo(x, y);
  };
  dialog.replaceChildren(h("button", { type: "button", className: "button secondary" }, "Close"), large);
  dialog.showModal();
}
