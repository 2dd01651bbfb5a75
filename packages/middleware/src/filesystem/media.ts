import { createMiddleware, incremental, isResult, type Middleware, reminder, withFields } from "@keelson/engine";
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
  return { type: "image_url", image_url: { url: url ?? `data:${mimeType};base64,${base64}` } };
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

function fitMessages(messages: readonly BaseMessage[], images: boolean | undefined): BaseMessage[] {
  const hidden = (block: ContentBlock): string =>
    `[${isImage(block) ? "Image" : "Attachment"} left out: this model cannot view it.]`;
  const view: BaseMessage[] = [];
  let waiting: ContentBlock[] = [];
  for (const [index, message] of messages.entries()) {
    const blocks = typeof message.content === "string" ? [] : (message.content as ContentBlock[]);
    if (isResult(message) && blocks.some(({ type }) => MEDIA.test(type))) {
      if (images) waiting.push(...blocks.filter(isImage).map(asImageUrl));
      view.push(
        withNotes(message, (block) =>
          images && isImage(block) ? "[The image follows.]" : MEDIA.test(block.type) && hidden(block),
        ),
      );
    } else if (images === false && blocks.some(isImage)) {
      view.push(withNotes(message, (block) => isImage(block) && hidden(block)));
    } else view.push(message);

    // Chat Completions takes images from the user alone, and nothing may stand between the results of a turn.
    if (waiting.length > 0 && !isResult(messages[index + 1])) {
      const content = [{ type: "text", text: "The images from the results above:" }, ...waiting];
      view.push(withFields(reminder("", "media"), { content }));
      waiting = [];
    }
  }
  return view;
}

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
      return handler({ ...request, messages: fitMessages(request.messages, takesImages(request.model)) });
    },
  });
}
