/** The Apps menu of a member, which lists the bot's user commands. Discord opens it on a right click or a long press. */

/** @import {Definition, Person} from "./types.js" */
import { byId, h } from "./dom.js";
import { interact } from "./modal.js";
import { scrollToNewest } from "./scrolling.js";
import { localName, session, whyWithheld } from "./session.js";

const dialog = byId("apps", HTMLDialogElement);

dialog.onclick = () => dialog.close();

/**
 * @param {Person} person
 * @param {string} className
 * @param {Node | string} face
 */
export function appsButton(person, className, face) {
  const label = `Apps for ${person.name}`;
  const onclick = () => showApps(person);
  return h("button", { type: "button", className, title: label, ariaLabel: label, onclick }, face);
}

/** @param {Person} person */
function showApps(person) {
  const entries = session.userCommands
    .filter((command) => !whyWithheld(command))
    .map((command) =>
      h("button", { type: "button", className: "button", onclick: () => send(command, person) }, localName(command)),
    );
  dialog.replaceChildren(
    h("h2", {}, person.name),
    h("small", {}, entries.length > 0 ? "Apps" : "No app has a command for members here."),
    ...entries,
  );
  dialog.showModal();
}

/**
 * @param {Definition} command
 * @param {Person} target
 */
function send(command, target) {
  scrollToNewest();
  interact("user-command", { name: command.name, target: target.id });
}
