/** Draws the components of messages and modals. */

/** @import {Component, Media} from "./types.js" */
import { h } from "./dom.js";
import { markdown } from "./markdown.js";

/** @typedef {(customId: string, values: string[]) => Promise<void>} Press */

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];
const PARAGRAPH_STYLE = 2;

/** @type {Record<number, (component: Component, press: Press) => HTMLElement>} by Discord's component type */
const DRAW = {
  1: (row, press) => h("div", { className: "row" }, ...children(row, press)),
  2: button,
  3: select,
  4: textInput,
  9: (section, press) =>
    h(
      "div",
      { className: "section" },
      h("div", {}, ...children(section, press)),
      section.accessory && draw(section.accessory, press),
    ),
  10: (text) => markdown(text.content ?? ""),
  11: (thumbnail) => picture(thumbnail.media, thumbnail.description, "thumbnail"),
  12: (gallery) =>
    h("div", { className: "gallery" }, ...(gallery.items ?? []).map((it) => picture(it.media, it.description, ""))),
  13: (display) => download(display.file),
  14: (separator) => h("hr", { className: separator.divider === false ? "blank" : "" }),
  17: container,
  18: (label, press) =>
    h(
      "label",
      { className: "field" },
      h("span", {}, label.label),
      label.description && h("small", {}, label.description),
      label.component && draw(label.component, press),
    ),
};

/**
 * @param {Component} component
 * @param {Press} press
 * @returns {HTMLElement}
 */
export function draw(component, press) {
  return DRAW[component.type](component, press);
}

/** @param {Media} file */
export function attachment(file) {
  return file.filename?.endsWith(".png") ? picture(file, file.filename, "") : download(file);
}

/**
 * @param {Component} parent
 * @param {Press} press
 */
function children(parent, press) {
  return (parent.components ?? []).map((child) => draw(child, press));
}

/**
 * @param {Component} component
 * @param {Press} press
 */
function container(component, press) {
  const box = h("div", { className: "container" }, ...children(component, press));
  if (typeof component.accent_color === "number") {
    box.style.borderLeftColor = `#${(component.accent_color & 0xffffff).toString(16).padStart(6, "0")}`;
  }
  return box;
}

/**
 * @param {Component} component
 * @param {Press} press
 */
function button(component, press) {
  const className = `button ${BUTTON_STYLES[component.style ?? 2]}`;
  const label = [component.emoji?.name, component.label].filter(Boolean).join(" ");
  if (component.url?.startsWith("http")) {
    return h("a", { className, href: component.url, target: "_blank", rel: "noreferrer" }, `${label} ↗`);
  }
  const element = h("button", { type: "button", className, disabled: component.disabled }, label);
  element.onclick = async () => {
    element.ariaBusy = "true";
    await press(component.custom_id ?? "", []);
    element.ariaBusy = "false";
  };
  return element;
}

/**
 * @param {Component} component
 * @param {Press} press
 */
function select(component, press) {
  const prompt = component.placeholder ?? "Make a selection";
  const element = h(
    "select",
    {
      name: component.custom_id,
      ariaLabel: prompt,
      disabled: component.disabled,
      multiple: (component.max_values ?? 1) > 1,
    },
    h("option", { value: "", disabled: true, selected: true }, prompt),
    ...(component.options ?? []).map((it) => h("option", { value: it.value, selected: it.default }, it.label)),
  );
  element.onchange = () => press(element.name, [...element.selectedOptions].map((it) => it.value).filter(Boolean));
  return element;
}

/** @param {Component} component */
function textInput(component) {
  const limit = (/** @type {number | undefined} */ length) => (length && length > 0 ? length : undefined);
  return h(component.style === PARAGRAPH_STYLE ? "textarea" : "input", {
    name: component.custom_id,
    value: component.value,
    placeholder: component.placeholder,
    required: component.required ?? true,
    minLength: limit(component.min_length),
    maxLength: limit(component.max_length),
    autocomplete: "off",
  });
}

/**
 * @param {Media | undefined} media
 * @param {string | undefined} alt
 * @param {string} className
 */
function picture(media, alt, className) {
  return h("img", { src: ours(media), alt: alt ?? "", className: `picture ${className}` });
}

/** @param {Media | undefined} file */
function download(file) {
  return h(
    "a",
    { className: "file", href: ours(file), download: file?.filename },
    h("span", {}, file?.filename),
    h("small", {}, `${((file?.size ?? 0) / 1024).toFixed(2)} KB`),
  );
}

/**
 * The page serves the stand-in's files itself, and loads nothing from anywhere else.
 *
 * @param {Media | undefined} media
 */
function ours(media) {
  return `/attachments/${encodeURIComponent(media?.url.split("/").pop() ?? "")}`;
}
