import { KeelsonError } from "@keelson/engine";

// Shorter values are placeholders such as "none", and hiding them would garble messages.
const SHORTEST_SECRET = 8;

/** The key that was given, else the one in `variable`. A blank one is no key. */
export function readKey(given: string | undefined, variable: string | undefined): string | undefined {
  const key = (given ?? (variable && process.env[variable]))?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || undefined;
  const source = given === undefined ? variable : "apiKey";
  throw new KeelsonError("INVALID_OPTION", `${source} holds a space or a character that no key has. Copy it again.`);
}

export function readBaseURL(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  // The text is not repeated, since it may hold a password.
  throw new KeelsonError(
    "INVALID_OPTION",
    "baseURL must start with http:// or https:// and hold no user name or password, as in http://localhost:8000/v1.",
  );
}

/** Servers repeat a rejected key in their errors. */
export function hideSecrets(text: string, secrets: readonly (string | undefined)[]): string {
  return secrets.reduce<string>(
    (rest, secret) => (secret && secret.length >= SHORTEST_SECRET ? rest.replaceAll(secret, "[hidden]") : rest),
    text,
  );
}
