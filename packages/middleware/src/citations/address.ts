import { posix } from "node:path";

const TRACKING = /^(utm_\w+|fbclid|gclid)=/;
const LINES = /:L?\d+(?:[-–:]L?\d+)?$/;
/** A page's address without its scheme, which the fetch tool takes too. */
const HOST_FIRST = /^(?:\/\/)?(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?(?:[/?]|$)/i;

/** Any scheme counts, as in doi:10.1/x, but not a file with a line, as in Makefile:12. */
export function isUrl(address: string): boolean {
  return /^(?!file:|sandbox:)[a-z][a-z\d+-]+:(?![\d:–-]+$)|^www\./i.test(address);
}

function decoded(text: string, decode = decodeURI): string {
  try {
    return decode(text);
  } catch {
    return text;
  }
}

/** The same for two addresses that lead to one page. The query counts, and so does a fragment that is a route. */
function urlKey(address: string): string {
  const url = URL.parse(address.replace(/^www\./i, "https://").replace(/^http:/i, "https:"));
  if (!url) return address;
  const query = url.search
    .slice(1)
    .split("&")
    .filter((each) => each && !TRACKING.test(each));
  const route = /^#[/!]/.test(url.hash) ? url.hash : "";
  const path = url.pathname.replace(/\/$/, "");
  return decoded(`${url.protocol}//${url.host.replace(/^www\./, "")}${path}?${query.sort().join("&")}${route}`);
}

export function keyOf(source: string): string {
  return (isUrl(source) ? urlKey(source) : posix.resolve("/", source.replace(/^file:\/\//, ""))).normalize();
}

/** What an address as a model wrote it may name, likeliest first. A relative path may start in any of the folders. */
export function meaningsOf(address: string, folders: readonly string[]): string[] {
  if (isUrl(address)) return [address.replace(/#(?![/!]).*/s, "")];
  const whole = address.replace(/^(file|sandbox):(\/\/)?/i, "").replaceAll("\\", "/");
  const bare = whole.replace(/#.*/s, "").replace(LINES, "");
  // A file's own name may hold a #, as in "/Budget #2.pdf#page=3".
  const longer = whole.replace(/#[^#]*$/, "").replace(LINES, "");
  const spellings = [bare, longer, whole].flatMap((path) => [decoded(path, decodeURIComponent), path]);
  const paths = spellings.flatMap((path) => folders.map((folder) => posix.resolve(folder, path)));
  return HOST_FIRST.test(address) ? [...paths, `https://${address.replace(/^\/\//, "")}`] : paths;
}
