/** The line at the bottom: it sends plain messages, and a slash in it opens the command picker. */

/** @import {Command} from "./types.js" */
import { openCommand } from "./command.js";
import { byId } from "./dom.js";
import { scrollToNewest } from "./posts.js";
import { act, offered, say, sendable } from "./session.js";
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

function offerCommands() {
  const words = text.value.slice(1).toLowerCase().split(" ");
  const matching = commands().filter((command) => words.every((word) => command.name.includes(word)));
  matching.sort((a, b) => Number(b.name.startsWith(words.join(" "))) - Number(a.name.startsWith(words.join(" "))));
  const suggestions = matching.map((command) => ({
    title: `/${command.name}`,
    detail: command.description,
    pick: () => choose(command, ""),
  }));
  const hasValues = commands().some(
    (it) => text.value.startsWith(`/${it.name} `) && text.value.trim() !== `/${it.name}`,
  );
  suggest(text, text.value.startsWith("/") && !hasValues ? suggestions : [], true);
}

/** @param {string} line */
async function send(line) {
  const command = commands().find((it) => `${line} `.startsWith(`/${it.name} `));
  if (command) {
    choose(command, line.slice(command.name.length + 1));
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
  const names = command.options.map((option) => option.name);
  const parts = [names[0], ...rest.split(new RegExp(`\\s(${names.join("|")}):`))];
  const pairs = parts.flatMap((name, at) =>
    at % 2 === 0 && parts[at + 1].trim() ? [[name, parts[at + 1].trim()]] : [],
  );
  text.value = "";
  suggest(text, [], false);
  openCommand(command, Object.fromEntries(pairs));
}
