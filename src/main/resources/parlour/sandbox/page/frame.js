/** What surrounds the messages: the channel list, the member and language switches, and the welcome. */

/** @import {Person, Room} from "./types.js" */
import { startTyping } from "./composer.js";
import { byId, h, redraw } from "./dom.js";
import { avatar } from "./posts.js";
import { act, address, LOCALES, localDescription, localName, offered, session } from "./session.js";

/** @type {Record<string, [string, string]>} the heading and the sign of each kind of room */
const KINDS = { TEXT: ["Text channels", "#"], VOICE: ["Voice channels", "🔊"], DIRECT: ["Direct messages", "@"] };
const menu = byId("menu", HTMLButtonElement);
const language = byId("locale", HTMLSelectElement);

language.append(...Object.entries(LOCALES).map(([value, name]) => h("option", { value, lang: value }, name)));
language.onchange = () => {
  location.hash = address({ locale: language.value });
};
menu.onclick = () => showSidebar(menu.ariaExpanded !== "true");
byId("shade", HTMLElement).onclick = () => showSidebar(false);
byId("rooms", HTMLElement).onclick = () => showSidebar(false);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && menu.ariaExpanded === "true") {
    showSidebar(false);
    menu.focus();
  }
});

export function drawFrame() {
  const { people, rooms } = session.view;
  const open = rooms.find((room) => room.key === session.room);
  if (!open) {
    return;
  }
  sessionStorage.setItem(readKey(open), open.newest);
  const title = KINDS[open.kind][1] + open.name;
  document.title = `${session.member} in ${title} · Parlour sandbox`;
  byId("room-name", HTMLElement).textContent = title;
  byId("text", HTMLInputElement).placeholder = `Message as ${session.member}, or type /`;
  language.value = session.locale;
  menu.classList.toggle("unread", rooms.some(isUnread));
  redraw(byId("rooms", HTMLElement), ...Object.entries(KINDS).flatMap(([kind, [heading]]) => group(kind, heading)));
  redraw(byId("members", HTMLElement), ...people.filter((person) => !person.bot).map(memberSwitch));
  redraw(byId("welcome", HTMLElement), ...welcome(open));
  drawVoiceButton(open);
}

/** @param {boolean} shown */
function showSidebar(shown) {
  menu.ariaExpanded = String(shown);
  document.body.classList.toggle("sidebar-open", shown);
  if (shown) {
    byId("rooms", HTMLElement).querySelector("a")?.focus();
  }
}

/**
 * @param {string} kind
 * @param {string} heading
 */
function group(kind, heading) {
  const links = session.view.rooms
    .filter((room) => room.kind === kind)
    .flatMap((room) => [roomLink(room), ...room.present.map((name) => h("p", { className: "present" }, name))]);
  return [h("h2", {}, heading), ...links];
}

/** @param {Room} room */
function roomLink(room) {
  return h(
    "a",
    {
      href: address({ room: room.key }),
      className: isUnread(room) ? "unread" : "",
      ariaLabel: room.name + (isUnread(room) ? ", unread" : ""),
      ariaCurrent: String(room.key === session.room),
    },
    h("span", { className: "sign" }, KINDS[room.kind][1]),
    room.name,
  );
}

/** @param {Room} room */
function isUnread(room) {
  return BigInt(room.newest) > BigInt(sessionStorage.getItem(readKey(room)) ?? 0);
}

/** @param {Room} room */
function readKey(room) {
  return `${session.member} read ${room.id}`;
}

/**
 * A link, so that a member can also be opened in a tab of their own.
 *
 * @param {Person} person
 */
function memberSwitch(person) {
  const name = person.name + (person.admin ? " (admin)" : "");
  return h(
    "a",
    {
      href: address({ member: person.name }),
      title: `Play as ${name}`,
      ariaLabel: `Play as ${name}`,
      ariaCurrent: String(person.name === session.member),
    },
    avatar(person),
    h("span", { className: "name" }, name),
  );
}

/** @param {Room} room */
function drawVoiceButton(room) {
  const button = byId("voice", HTMLButtonElement);
  const present = room.present.includes(session.member);
  button.hidden = room.kind !== "VOICE";
  button.className = `button ${present ? "danger" : "success"}`;
  button.textContent = present ? "Leave voice" : "Join voice";
  button.onclick = () => act("voice", { present: !present });
}

/** @param {Room} room */
function welcome(room) {
  if (session.view.posts.length > 0) {
    return [];
  }
  if (room.kind === "DIRECT") {
    return [h("h2", {}, room.name), h("p", {}, `Only ${session.member} and the bot can see this conversation.`)];
  }
  const tries = offered().map((command) =>
    h(
      "button",
      { type: "button", onclick: () => startTyping(`/${localName(command)} `) },
      h("strong", {}, `/${localName(command)}`),
      h("small", {}, localDescription(command)),
    ),
  );
  return [
    h("h2", {}, "Pull up a chair"),
    h("p", {}, "This is the real bot, talking to a stand-in for Discord. Pick something to try:"),
    h("div", { className: "tries" }, ...tries),
    h("p", {}, "To play against yourself, switch member at the top, or open each member in a tab of their own."),
  ];
}
