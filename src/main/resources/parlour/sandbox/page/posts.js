/** The messages of the open room. Only those that changed are drawn again, so focus and scrolling stay put. */

/** @import {Person, Post} from "./types.js" */
import { appsButton } from "./apps.js";
import { attachment, draw } from "./components.js";
import { takeCrowd } from "./crowd.js";
import { byId, h, redraw } from "./dom.js";
import { markdown } from "./markdown.js";
import { interact } from "./modal.js";
import { holdStill, settle } from "./scrolling.js";
import { act, localName, sendable, session } from "./session.js";

const COMPONENTS_V2 = 1 << 15;
const list = byId("posts", HTMLElement);

export function drawPosts() {
  const wanted = new Set(session.view.posts.map((post) => `post-${post.id}`));
  const focused = document.activeElement;
  for (const gone of [...list.children].filter((element) => !wanted.has(element.id))) {
    gone.remove();
  }
  session.view.posts.forEach((post, at) => {
    const element = document.getElementById(`post-${post.id}`) ?? h("article", { id: `post-${post.id}` });
    const drawn = JSON.stringify([session.member, session.locale, post]);
    if (element.dataset.drawn !== drawn) {
      element.dataset.drawn = drawn;
      element.className = `post ${post.private ? "private" : ""} ${post.pinged ? "pinged" : ""}`;
      redraw(element, ...parts(post));
    }
    if (list.children[at] !== element) {
      list.insertBefore(element, list.children[at] ?? null);
    }
  });
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    // The message with the focus was replaced by a newer one, as a board is after a guess.
    /** @type {HTMLElement | null | undefined} */ (list.lastElementChild?.querySelector(".button"))?.focus({
      preventScroll: true,
    });
  }
  settle();
}

/** @param {Person} person */
export function avatar(person) {
  const place = session.view.people.findIndex((it) => it.id === person.id);
  return person.bot
    ? h("img", { className: "avatar", src: "icon.svg", alt: "" })
    : h("span", { className: `avatar tint-${place % 4}`, ariaHidden: "true" }, person.name[0]);
}

/** @param {Post} post */
function parts(post) {
  const author = session.view.people.find((person) => person.id === post.author);
  const sent = new Date(post.sent).toLocaleTimeString(session.locale, { timeStyle: "short" });
  return [
    post.command !== "" && cause(post),
    author && appsButton(author, "portrait", avatar(author)),
    h(
      "div",
      { className: "content" },
      h(
        "p",
        { className: "byline" },
        author && appsButton(author, "", h("strong", {}, author.name)),
        author?.bot && h("span", { className: "tag" }, "APP"),
        h("small", {}, sent),
      ),
      ...(post.loading ? [h("p", { className: "thinking" }, `${author?.name} is thinking…`)] : body(post)),
      post.private && privateNote(post),
    ),
  ];
}

/** @param {Post} post */
function cause(post) {
  const member = session.view.people.find((person) => person.name === post.usedBy);
  const slash = session.definitions.flatMap((it) => sendable(it)).find((it) => it.name === post.command);
  const app = session.userCommands.find((it) => it.name === post.command);
  const used = app && !slash ? localName(app) : `/${slash?.shown ?? post.command}`;
  return h(
    "p",
    { className: "cause" },
    member ? appsButton(member, "", member.name) : post.usedBy,
    " used ",
    h("span", { className: "mention" }, used),
  );
}

/** @param {Post} post */
function body(post) {
  const { content, components, attachments, flags } = post.body;
  /** @type {import("./components.js").Press} */
  const press = async (control, values) => {
    holdStill(post.id, control);
    const everyone = !post.private && session.room !== "dm" && takeCrowd();
    await interact("press", { post: post.id, name: control.name, values, everyone });
  };
  return [
    content !== "" && markdown(content),
    ...(flags & COMPONENTS_V2 ? [] : attachments.map(attachment)),
    ...components.map((component) => draw(component, press)),
  ];
}

/** @param {Post} post */
function privateNote(post) {
  const dismiss = h("button", { type: "button", onclick: () => act("dismiss", { post: post.id }) }, "Dismiss");
  return h("p", { className: "private-note" }, "Only you can see this · ", dismiss);
}
