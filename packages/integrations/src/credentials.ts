import { KeelsonError } from "@keelson/engine";

// Shorter values are placeholders such as "none", and hiding them would garble messages.
const SHORTEST_SECRET = 8;
const LONGEST_QUOTE = 500;

/** The key that was given, else the one in `variable`. A blank one is no key. */
export function readKey(given: string | undefined, variable: string | undefined): string | undefined {
  const key = (given ?? (variable && process.env[variable]))?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || undefined;
  const source = given === undefined ? variable : "apiKey";
  throw new KeelsonError("INVALID_OPTION", `${source} holds a space or a character that no key has. Copy it again.`);
}

/** The address that was given, else the one in the first of `variables` that is set. */
export function readBaseURL(given: string | undefined, variables: readonly string[]): URL | undefined {
  const variable = given === undefined ? variables.find((name) => process.env[name]?.trim()) : undefined;
  const text = variable ? process.env[variable] : given;
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  // The text is not repeated, since it may hold a password.
  throw new KeelsonError(
    "INVALID_OPTION",
    `${variable ?? "baseURL"} must start with http:// or https:// and hold no user name or password.`,
  );
}

export function hideSecrets(text: string, secrets: readonly (string | undefined)[]): string {
  return secrets.reduce<string>(
    (rest, secret) => (secret && secret.length >= SHORTEST_SECRET ? rest.replaceAll(secret, "[hidden]") : rest),
    text,
  );
}

/** What a server said, fit for an error: one short line, without the key that it may have repeated. */
export function quote(said: string, secrets: readonly (string | undefined)[]): string {
  return hideSecrets(said, secrets)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_QUOTE)
    .toWellFormed();
}
