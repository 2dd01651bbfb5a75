/// <reference path="./untyped.d.ts" />
import { runInNewContext } from "node:vm";
import domino from "@mixmark-io/domino";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { failure } from "./download.ts";
import { toMarkdown } from "./markdown.ts";

// The libraries work on this thread, and their time grows faster than a page's size and depth.
const MAX_TAGS = 100_000;
const MAX_SECONDS = 15;
const MAX_DEPTH = 400;
const MAX_ARTICLE_WORK = 500_000;
/** Below this, what Readability takes for the article is more likely a stray paragraph of a list or a front page. */
const LEAST_ARTICLE = 500;

/** The sum of the depths of all elements, which is about what finding the article costs. */
function workIn(element: Element, depth = 1): number {
  if (depth > MAX_DEPTH) throw failure(`Its HTML is nested more than ${MAX_DEPTH} deep.`);
  let work = depth;
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) work += workIn(child, depth + 1);
  return work;
}

const UNSEEN_STYLE =
  /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))\s*(?:!\s*important\s*)?(?:;|$)/i;

/** Text that is hidden until found opens when a reader searches for it, as a folded section does. */
function isHidden(element: Element): boolean {
  const hidden = element.getAttribute("hidden");
  return (
    (hidden !== null && hidden.toLowerCase() !== "until-found") ||
    UNSEEN_STYLE.test(element.getAttribute("style") ?? "")
  );
}

/** Drops what a reader does not see, and makes links absolute so that the model can follow them. */
function clean(document: Document, url: URL): void {
  const all = (selector: string): Element[] => Array.from(document.querySelectorAll(selector));
  // A body that is hidden only waits for a script to show it.
  const unseen = [
    ...all("script, style, template, svg, iframe, datalist, dialog:not([open])"),
    ...all("body *").filter(isHidden),
  ];
  for (const element of unseen) element.remove();
  const base = URL.parse(document.querySelector("base")?.getAttribute("href") ?? "", url.href) ?? url;
  for (const element of all("a[href], img")) {
    const attribute = element.tagName === "A" ? "href" : "src";
    const target = URL.parse(element.getAttribute(attribute) ?? "data:", base.href);
    if (target && /^(https?|mailto):$/.test(target.protocol)) element.setAttribute(attribute, target.href);
    else element.removeAttribute(attribute);
  }
}

type Converted = { title: string; text: string; isPart: boolean };

function convert(html: string, url: URL, whole: boolean): Converted {
  if (html.split(/<[a-z]/i, MAX_TAGS + 2).length > MAX_TAGS + 1) throw failure(`Its HTML has over ${MAX_TAGS} tags.`);
  const document = domino.createDocument(html, true);
  const { title } = document;
  const isSmall = workIn(document.documentElement) <= MAX_ARTICLE_WORK;
  clean(document, url);
  // domino mends HTML as a browser does, and linkedom has the newer DOM that Readability needs.
  const copy = (): Document => parseHTML(document.documentElement.outerHTML).document;
  const article = whole || !isSmall ? null : new Readability(copy(), { keepClasses: true }).parse();
  const main = (article?.length ?? 0) >= LEAST_ARTICLE ? article?.content : undefined;
  return { title, text: toMarkdown(main ?? document.body ?? document.documentElement), isPart: Boolean(main) };
}

/** A page as Markdown: its main text if it has one, or else, and when `whole`, all of it. */
export function readHtml(html: string, url: URL, whole: boolean): Converted {
  try {
    // A script's timeout is the one way to stop work that never yields.
    return runInNewContext("work()", { work: () => convert(html, url, whole) }, { timeout: MAX_SECONDS * 1_000 });
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw failure(`Its HTML takes over ${MAX_SECONDS} s to convert.`);
  }
}
