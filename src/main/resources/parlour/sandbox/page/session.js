/** Who this tab is, where and in which language, all kept in its address; what it last saw; and its requests. */

/** @import {Answer, Choice, Command, Definition, View} from "./types.js" */
import { byId } from "./dom.js";

const LAST_NESTING_TYPE = 2;
const notice = byId("notice", HTMLElement);

/** The client languages on offer, by Discord's code for each. */
export const LOCALES = { "en-GB": "English", hu: "Magyar" };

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
  get locale() {
    const wanted = new URLSearchParams(location.hash.slice(1)).get("locale");
    return Object.keys(LOCALES).find((locale) => locale === wanted) ?? "en-GB";
  },
};

/** @param {{member?: string, locale?: string, room?: string, post?: string}} place what differs from the tab as it is */
export function address(place) {
  return `#${new URLSearchParams({ member: session.member, locale: session.locale, room: session.room, ...place })}`;
}

/** @returns {Definition[]} the top-level commands that Discord would offer this member here */
export function offered() {
  const context = session.room === "dm" ? "1" : "0";
  const admin = session.view.people.some((person) => person.name === session.member && person.admin);
  return session.definitions
    .filter((command) => command.contexts?.map(String).includes(context) ?? true)
    .filter((command) => admin || !command.default_member_permissions);
}

/** @param {Definition | Choice} named */
export function localName(named) {
  return named.name_localizations?.[session.locale] ?? named.name;
}

/** @param {Definition} definition */
export function localDescription(definition) {
  return definition.description_localizations?.[session.locale] ?? definition.description;
}

/**
 * @param {Definition} definition
 * @returns {Command[]} the command itself, or else its subcommands
 */
export function sendable(definition, prefix = "", localPrefix = "") {
  const name = prefix + definition.name;
  const shown = localPrefix + localName(definition);
  const options = definition.options ?? [];
  return options.some((option) => option.type <= LAST_NESTING_TYPE)
    ? options.flatMap((option) => sendable(option, `${name} `, `${shown} `))
    : [{ name, shown, description: localDescription(definition), options }];
}

/**
 * @template T
 * @param {string} action
 * @param {object} details
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function request(action, details = {}, signal = undefined) {
  const body = JSON.stringify({ member: session.member, room: session.room, locale: session.locale, ...details });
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
