import { AIMessage } from "@langchain/core/messages";
import axe from "axe-core";
import { createTool } from "keelson";
import { createServer } from "keelson/server";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { z } from "zod/v4";
import { launch } from "../scripts/browser.ts";

export { tempFolder } from "../../../packages/common/test/temp-folder.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser?.close());

/** Serves an agent and opens the studio. The test fails if the page throws, breaks its policy or asks another host. */
export async function open(agent, { server: options = {}, window = {}, path = "" } = {}) {
  const server = createServer({ agents: { agent }, log() {}, drainMs: 0, ...options });
  const { url, port } = await server.listen({ port: 0 });
  const context = await browser.newContext({ viewport: { width: 1400, height: 1000 }, ...window });
  context.setDefaultTimeout(Number(process.env.STUDIO_TIMEOUT ?? 30_000));
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", ({ message }) => faults.push(message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith("http://127.0.0.1:") || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}/studio/${path}`);
  const talk = page.getByRole("region", { name: "Conversation" });
  const api = () => page.url().replace("/studio", "").replace(/\?.*/, "");
  return { page, talk, server, url, port, api };
}

export async function send(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function see(within: Page | Locator, text: string | RegExp): Promise<void> {
  return within.getByText(text).first().waitFor();
}

export function reaches(page: Page, status: string): Promise<void> {
  return see(page.locator("header").getByRole("status"), status);
}

export function tab(page: Page, name: string): Promise<void> {
  return page.getByRole("tab", { name }).click();
}

/** A tool named `wait` that runs until the test lets it end. */
export function gate() {
  let release: (result: string) => void;
  const released = new Promise<string>((resolve) => {
    release = resolve;
  });
  const tool = createTool({
    name: "wait",
    description: "Waits",
    schema: z.object({}),
    idempotent: true,
    run: () => released,
  });
  return { tool, release: () => release("Waited.") };
}

/** A turn with text, calls and token counts. */
export function say(content: string, ...tool_calls) {
  const usage_metadata = { input_tokens: 900, output_tokens: 100, total_tokens: 1000 };
  return new AIMessage({ content, tool_calls, usage_metadata });
}

/** With STUDIO_PICTURES set to a folder, saves the page there for a person to look at. */
export async function picture(page: Page, name: string): Promise<void> {
  if (process.env.STUDIO_PICTURES) await page.screenshot({ path: `${process.env.STUDIO_PICTURES}/${name}.png` });
}

/** Posts to the server as another client would. */
export async function post(url: string, body: object = {}) {
  return (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
}

export async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const found = await page.evaluate<axe.AxeResults>("axe.run()");
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
