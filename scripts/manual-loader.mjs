// @ts-check
// A page of docs/ as HTML for the app's manual, with its links made routes and its pictures held inside it.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";

/** As GitHub names a heading, so that one link serves both. @type {(heading: string) => string} */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

/** @type {import("webpack").LoaderDefinitionFunction} */
export default function manual(markdown) {
  const { context, resourcePath } = this;
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        if (href.startsWith("http")) return false;
        const [text, within] = [this.parser.parseInline(tokens), /^(?:([\w-]+)\.md)?(?:#(.+))?$/.exec(href)];
        // The rest of the repository is not in the app.
        if (!within) return text;
        const [, page = basename(resourcePath, ".md"), at] = within;
        return `<a href="#/manual?page=${page}${at ? `&amp;at=${at}` : ""}">${text}</a>`;
      },
    },
    walkTokens(token) {
      if (token.type !== "image") return;
      const type = token.href.endsWith(".svg") ? "svg+xml" : "png";
      token.href = `data:image/${type};base64,${readFileSync(join(context, token.href), "base64")}`;
    },
  });
  // What scrolls sideways must take the keyboard.
  return marked
    .parse(markdown, { async: false })
    .replaceAll("<pre>", '<pre tabindex="0">')
    .replace(/<table>.*?<\/table>/gs, '<div class="scroller" tabindex="0">$&</div>');
}
