// Draws docs/images/studio.png. Given a folder, it also puts the other themes, widths and panels there.
import { fileURLToPath } from "node:url";
import { createServer } from "keelson/server";
import { buildAndLaunch } from "./browser.ts";
import { demoAgent, TASK } from "./demo.ts";

const [folder] = process.argv.slice(2);
const browser = await buildAndLaunch();
const server = createServer({ agents: { agent: demoAgent() }, prices: { agent: { input: 3, output: 15 } }, log() {} });
const { url } = await server.listen({ port: 0 });
const page = await browser.newPage({ viewport: { width: 1520, height: 1140 }, deviceScaleFactor: 1.5 });

async function shoot(path: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1_000);
  await page.screenshot({ path });
}

try {
  for (const text of [
    "Draft the notes for release 2.4",
    "Why is the nightly import slow?",
    "List the unused feature flags",
    TASK,
  ]) {
    await page.goto(url);
    await page.getByRole("textbox", { name: "Message" }).fill(text);
    await page.keyboard.press("Enter");
    await page
      .locator("header")
      .getByText(text === TASK ? "Needs you" : "Idle")
      .waitFor();
  }
  await page.getByRole("textbox", { name: "Message" }).blur();
  await shoot(fileURLToPath(new URL("../../../docs/images/studio.png", import.meta.url)));

  if (folder) {
    await page.emulateMedia({ colorScheme: "dark" });
    await page
      .getByRole("button", { name: /researcher/ })
      .first()
      .click();
    await page.getByLabel("Revision").selectOption("Revision 1");
    await shoot(`${folder}/dark.png`);
    for (const name of ["History", "Graph", "Files"]) {
      await page.getByRole("tab", { name }).click();
      if (name === "Files") await page.getByRole("tabpanel").getByText("/decision.md").click();
      await shoot(`${folder}/${name.toLowerCase()}.png`);
    }
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(page.url().replace(/\?.*/, ""));
    await shoot(`${folder}/phone.png`);
    for (const pane of ["details", "threads"]) {
      await page.getByRole("button", { name: `Show ${pane}` }).click();
      await shoot(`${folder}/phone-${pane}.png`);
    }
    await page.goto(url);
    await shoot(`${folder}/phone-new.png`);
  }
} finally {
  await browser.close();
  await server.close();
}
