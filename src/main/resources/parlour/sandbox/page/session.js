/** Who this tab is and where, what it last saw, and its requests. The address holds the first two, so reloads do. */

/** @import {Answer, Command, Definition, View} from "./types.js" */
import { byId } from "./dom.js";

const LAST_NESTING_TYPE = 2;
const notice = byId("notice", HTMLElement);

export const session = {
  /** @type {View} */
  view: { people: [], rooms: [], posts: [] },
  /** @type {Definition[]} */
  definitions: [],

  get member() {
    return new URLSearchParams(location.hash.slice(1)).get("member") ?? "Anna";
  },
  get room() {
    return new URLSearchParams(location.hash.slice(1)).get("room") ?? "game-night";
  },
};

/** @param {{member?: string, room?: string, post?: string}} place what differs from where the tab is now */
export function address(place) {
  return `#${new URLSearchParams({ member: session.member, room: session.room, ...place })}`;
}

/** @returns {Definition[]} the top-level commands that Discord would offer this member here */
export function offered() {
  const context = session.room === "dm" ? "1" : "0";
  const admin = session.view.people.some((person) => person.name === session.member && person.admin);
  return session.definitions
    .filter((command) => command.contexts?.map(String).includes(context) ?? true)
    .filter((command) => admin || !command.default_member_permissions);
}

/**
 * @param {Definition} definition
 * @returns {Command[]} the command itself, or else its subcommands
 */
export function sendable(definition, prefix = "") {
  const name = prefix + definition.name;
  const options = definition.options ?? [];
  return options.some((option) => option.type <= LAST_NESTING_TYPE)
    ? options.flatMap((option) => sendable(option, `${name} `))
    : [{ name, description: definition.description, options }];
}

/**
 * @template T
 * @param {string} action
 * @param {object} details
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function request(action, details = {}, signal = undefined) {
  const body = JSON.stringify({ member: session.member, room: session.room, ...details });
  const response = await fetch(`/api/${action}`, { method: "POST", body, signal });
  const answer = await response.json();
  if (!response.ok) {
    throw new Error(answer.error);
  }
  return answer;
}

/**
 * Does something as the member. If it fails, says why and gives nothing.
 *
 * @param {string} action
 * @param {object} details
 * @returns {Promise<Answer | undefined>}
 */
export async function act(action, details) {
  say("");
  try {
    return await request(action, details);
  } catch (failure) {
    say(failure instanceof TypeError ? "The sandbox is not running." : String(/** @type {Error} */ (failure).message));
    return undefined;
  }
}

/** @param {string} text a line above the composer, or nothing to clear it */
export function say(text) {
  notice.textContent = text;
}
