import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { type ContentBlock, RequestError } from "@agentclientprotocol/sdk";
import { HumanMessage } from "@langchain/core/messages";
import { attachment } from "../session/mentions.ts";
import type { Thread } from "../session/thread.ts";
import { hideKeys } from "../workspace/hide-keys.ts";

/** A file in the folder is named as the file tools know it. */
function nameOf(uri: string, dir: string): string {
  const path =
    uri.startsWith("file:///") && URL.canParse(uri) && !/%2f/i.test(uri) ? relative(dir, fileURLToPath(uri)) : "..";
  return path.startsWith("..") ? uri : `/${path.replaceAll("\\", "/")}${new URL(uri).hash}`;
}

/** An editor's prompt: the files that it embeds, and last the user's own message. */
export function messagesOf(prompt: readonly ContentBlock[], { settings: { dir }, workspace }: Thread): HumanMessage[] {
  const [attached, images] = [[] as HumanMessage[], [] as { type: "image"; data: string; mimeType: string }[]];
  let text = "";
  for (const block of prompt) {
    if (block.type === "text") text += block.text;
    else if (block.type === "resource_link") text += `@${nameOf(block.uri, dir)} `;
    else if (block.type === "image") images.push({ type: "image", data: block.data, mimeType: block.mimeType });
    else if (block.type === "resource" && "text" in block.resource) {
      const name = nameOf(block.resource.uri, dir);
      attached.push(attachment(`The user attached ${name}:\n\n${hideKeys(block.resource.text, workspace.keys)}`));
      text += `@${name} `;
    } else throw RequestError.invalidParams(undefined, "A prompt may hold text, images and text files.");
  }
  if (!text.trim() && images.length === 0) throw RequestError.invalidParams(undefined, "The prompt is empty.");
  const words = text.trim() ? [{ type: "text" as const, text }] : [];
  return [...attached, new HumanMessage({ content: images.length > 0 ? [...words, ...images] : text })];
}
