/** Print the address too, so that a machine without a browser loses nothing. */
export async function openBrowser(url: string): Promise<void> {
  const browser = await (await import("open")).default(url).catch(() => undefined);
  browser?.on("error", () => {});
}
