/** The line at the bottom: it sends plain messages, and a slash in it opens the command picker. */

/** @import {Command} from "./types.js" */
import { openCommand } from "./command.js";
import { byId } from "./dom.js";
import { scrollToNewest } from "./posts.js";
import { act, localName, offered, say, sendable } from "./session.js";
import { steerSuggestionsFrom, suggest } from "./suggestions.js";

const text = byId("text", HTMLInputElement);

steerSuggestionsFrom(text);
text.addEventListener("input", offerCommands);
byId("slash", HTMLElement).onclick = () => startTyping("/");
byId("composer", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  send(text.value.trim());
};

/** @param {string} beginning */
export function startTyping(beginning) {
  text.value = beginning;
  text.focus();
  offerCommands();
}

function commands() {
  return offered().flatMap((definition) => sendable(definition));
}

/**
 * A command answers to its default name as well as to the one that is shown.
 *
 * @param {Command} command
 */
function namesOf(command) {
  return [command.shown, command.name];
}

/**
 * @param {string} line
 * @returns {{command: Command, rest: string} | undefined} the command that it begins with, and what follows the name
 */
function parse(line) {
  return commands().flatMap((command) =>
    namesOf(command)
      .filter((name) => `${line} `.startsWith(`/${name} `))
      .map((name) => ({ command, rest: line.slice(name.length + 1) })),
  )[0];
}

function offerCommands() {
  const typed = text.value.slice(1).toLowerCase();
  const begins = (/** @type {Command} */ command) => Number(namesOf(command).some((name) => name.startsWith(typed)));
  const suggestions = commands()
    .filter((command) => typed.split(" ").every((word) => namesOf(command).some((name) => name.includes(word))))
    .sort((a, b) => begins(b) - begins(a))
    .map((command) => ({ title: `/${command.shown}`, detail: command.description, pick: () => choose(command, "") }));
  const hasValues = Boolean(parse(text.value)?.rest.trim());
  suggest(text, text.value.startsWith("/") && !hasValues ? suggestions : [], true);
}

/** @param {string} line */
async function send(line) {
  const parsed = parse(line);
  if (parsed) {
    choose(parsed.command, parsed.rest);
  } else if (line.startsWith("/")) {
    say("There is no such command here. Type / to see them all.");
  } else if (line !== "") {
    text.value = "";
    scrollToNewest();
    await act("say", { text: line });
  }
}

/**
 * @param {Command} command
 * @param {string} rest what was typed after its name, as `option:value` pairs; a bare value is the first option's
 */
function choose(command, rest) {
  const names = new Map(command.options.flatMap((it) => [it.name, localName(it)].map((typed) => [typed, it.name])));
  const parts = [command.options[0]?.name, ...rest.split(new RegExp(`\\s(${[...names.keys()].join("|")}):`))];
  const pairs = parts.flatMap((name, at) =>
    at % 2 === 0 && parts[at + 1].trim() ? [[names.get(name), parts[at + 1].trim()]] : [],
  );
  text.value = "";
  suggest(text, [], false);
  openCommand(command, Object.fromEntries(pairs));
}
