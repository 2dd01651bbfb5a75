import type { BaseMessage, ContentBlock } from "@langchain/core/messages";
import { withFields } from "./message.ts";
import type { InlineImage, Rules } from "./rules.ts";

export const USUAL_IMAGES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
/** What a class that is not known may be sent: the formats that any provider takes. */
const ANY_IMAGES = [...USUAL_IMAGES, "image/heic", "image/heif"];

const DATA_URL = /^data:([^;,]*)[^,]*?(;base64)?,/i;
const UNUSUAL_EXTENSION = /\.(svg|bmp|tiff?|ico|avif)(?:$|[?#])/i;

/** The fields in which LangChain's old and new blocks, OpenAI's and Anthropic's hold an image. */
interface ImageBlock {
  url?: string;
  image_url?: string | { url: string };
  data?: string | Uint8Array;
  mimeType?: string;
  mime_type?: string;
  source?: { url?: string; data?: string; media_type?: string };
}

export function dataUrlBlock({ mimeType, base64 }: InlineImage): ContentBlock {
  return { type: "image_url", image_url: { url: `data:${mimeType};base64,${base64}` } };
}

/** An image's type as providers spell it, where the block tells it, and its bytes, where the block holds them. */
function readImage(block: ImageBlock): Partial<InlineImage> {
  const { source, image_url, data = source?.data } = block;
  const url = (typeof image_url === "string" ? image_url : image_url?.url) ?? block.url ?? source?.url ?? "";
  const [header, typeInUrl, isBase64] = DATA_URL.exec(url) ?? [];
  const extension = header ? undefined : UNUSUAL_EXTENSION.exec(url)?.[1];
  const type =
    typeInUrl ?? block.mimeType ?? block.mime_type ?? source?.media_type ?? (extension && `image/${extension}`);
  const bytes = isBase64 ? url.slice(header?.length) : data;
  return {
    mimeType: type?.toLowerCase().replace(/;.*/, "").replace("/jpg", "/jpeg"),
    base64: bytes instanceof Uint8Array ? Buffer.from(bytes).toString("base64") : bytes,
  };
}

function fitImage(block: ContentBlock, rules: Rules | undefined): ContentBlock {
  if (block.type !== "image" && block.type !== "image_url") return block;
  const { mimeType, base64 } = readImage(block as ImageBlock);
  if (!mimeType) return block;
  const { cache_control, image_url } = block as { cache_control?: object; image_url?: { detail?: string } };
  const mark = cache_control && { cache_control };
  if (!(rules?.imageTypes ?? ANY_IMAGES).includes(mimeType)) {
    return { type: "text", text: `[Image left out: this model cannot view ${mimeType}.]`, ...mark };
  }
  if (!rules || !base64) return block;
  const fitted = rules.imageBlock({ mimeType, base64 });
  // OpenAI reads how closely to look from beside the URL.
  if (image_url?.detail && fitted.image_url) Object.assign(fitted.image_url, { detail: image_url.detail });
  return { ...fitted, ...mark };
}

/** Puts a note in place of each image of a format that the provider refuses, since one would fail every later request. */
export function fitImages(message: BaseMessage, rules: Rules | undefined): BaseMessage {
  const { content } = message;
  if (typeof content === "string") return message;
  const fitted = content.map((block) => fitImage(block, rules));
  return fitted.every((block, position) => block === content[position])
    ? message
    : withFields(message, { content: fitted });
}
