import { typeOfBytes } from "@keelson/backends";
import { createMiddleware, incremental, type Middleware, reminder, withFields } from "@keelson/engine";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { BaseMessage, ContentBlock } from "@langchain/core/messages";

const MEDIA = /^(image|image_url|audio|video|file)$/;

const isImage = ({ type }: ContentBlock): boolean => type === "image" || type === "image_url";

const isAllText = incremental(
  true,
  (sofar: boolean, messages, from) => sofar && messages.slice(from).every(({ content }) => typeof content === "string"),
);

function takesImages(model: BaseChatModel): boolean | undefined {
  const { bound } = model as { bound?: BaseChatModel };
  return bound ? takesImages(bound) : model.profile?.imageInputs;
}

/** A data URL is the one form of an image that every LangChain provider reads. */
function asImageUrl(block: ContentBlock): ContentBlock {
  const { data, url, mimeType = block.mime_type } = block;
  if (block.type !== "image" || (data ?? url) === undefined) return block;
  const base64 = data instanceof Uint8Array ? Buffer.from(data).toString("base64") : data;
  // Tools label an image by its name too, and a provider refuses one whose bytes say otherwise.
  const real = typeOfBytes(Buffer.from(String(base64).slice(0, 16), "base64"));
  return { type: "image_url", image_url: { url: url ?? `data:${real ?? mimeType};base64,${base64}` } };
}

/** The message with a note in place of each block that `noteFor` has one for. */
function withNotes(message: BaseMessage, noteFor: (block: ContentBlock) => string | false): BaseMessage {
  const blocks = (message.content as ContentBlock[]).map((block) => {
    const text = noteFor(block);
    return text ? { type: "text", text } : block;
  });
  const plain = blocks.every(({ type }) => type === "text");
  return withFields(message, { content: plain ? blocks.map(({ text }) => text).join("\n") : blocks });
}

const hidden = (block: ContentBlock): string =>
  `[${isImage(block) ? "Image" : "Attachment"} left out: this model cannot view it.]`;

interface View {
  messages: BaseMessage[];
  /** The images of the latest results. Chat Completions takes them from the user alone, and after the last result. */
  shown?: BaseMessage | undefined;
}

function showing(earlier: BaseMessage | undefined, images: ContentBlock[]): BaseMessage | undefined {
  if (images.length === 0) return earlier;
  const before = earlier?.content ?? [{ type: "text", text: "The images from the results above:" }];
  return withFields(reminder("", "media"), { content: [...before, ...images.map(asImageUrl)] });
}

/** The view for models that take images, that do not, or of which it is not known. */
function viewFor(images: boolean | undefined): (messages: readonly BaseMessage[]) => View {
  return incremental<View>({ messages: [] }, (before, messages, from) => {
    const added: BaseMessage[] = [];
    let { shown } = before;
    for (const message of messages.slice(from)) {
      if (shown && message.type !== "tool") {
        added.push(shown);
        shown = undefined;
      }
      const blocks = typeof message.content === "string" ? [] : (message.content as ContentBlock[]);
      if (message.type === "tool" && blocks.some(({ type }) => MEDIA.test(type))) {
        if (images) shown = showing(shown, blocks.filter(isImage));
        added.push(
          withNotes(message, (block) =>
            images && isImage(block) ? "[The image follows.]" : MEDIA.test(block.type) && hidden(block),
          ),
        );
      } else if (images === false && blocks.some(isImage)) {
        added.push(withNotes(message, (block) => isImage(block) && hidden(block)));
      } else added.push(message);
    }
    return { messages: before.messages.concat(added), shown };
  });
}

const VIEWS = { true: viewFor(true), false: viewFor(false), undefined: viewFor(undefined) };

/**
 * Shows the images in tool results to a model whose profile has `imageInputs`, and a short note to any other.
 * It belongs last in a stack, where the model is final. Stored messages are not changed.
 */
export function mediaMiddleware(): Middleware {
  return createMiddleware({
    name: "UnsupportedContentMiddleware",
    role: "model",
    wrapModelCall(request, handler) {
      if (isAllText(request.messages)) return handler(request);
      const { messages, shown = [] } = VIEWS[`${takesImages(request.model)}`](request.messages);
      return handler({ ...request, messages: messages.concat(shown) });
    },
  });
}
