import { ChatGoogleGenerativeAI } from "@langchain/google-genai";
import { checkImages, checkRoot, events, halves, refuse, serve } from "./serve.ts";

const SIGNATURE = "gemini-4111111111111111-signed";

function read({ tools = [], contents, toolConfig }) {
  const declared = tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations);
  for (const { parameters, parametersJsonSchema } of declared) {
    const unknown = /"(multipleOf|propertyNames|exclusiveMinimum|const|oneOf|\$ref)":/.exec(JSON.stringify(parameters));
    refuse(`Unknown name ${unknown?.[1]}`, !unknown);
    if (parametersJsonSchema) checkRoot(parametersJsonSchema);
  }
  for (const { parts } of contents) {
    const first = parts.find((part) => part.functionCall);
    refuse("Parts may not be empty.", parts.length > 0);
    refuse("Function call is missing a thought_signature.", !first || first.thoughtSignature);
  }
  const parts = contents.flatMap((content) => content.parts);
  const signatures = parts.flatMap(({ thoughtSignature }) => thoughtSignature ?? []);
  // The last two are the stand-ins that Google and LangChain give for a call of another model.
  const known = (signature) =>
    signature === SIGNATURE || /^(skip_thought_signature_validator$|ErYCCrMC)/.test(signature);
  refuse("Corrupted thought signature.", signatures.every(known));
  const calls = parts.flatMap(({ functionCall }) => functionCall ?? []);
  refuse("Calls and responses do not pair.", calls.length === parts.filter((part) => part.functionResponse).length);
  const images = parts.flatMap(({ inlineData }) => inlineData?.mimeType ?? []);
  return {
    tools: declared.map(({ name, parameters, parametersJsonSchema }) => ({
      name,
      schema: parameters ?? parametersJsonSchema,
    })),
    calls,
    thoughts: signatures.filter((signature) => signature === SIGNATURE).length,
    images: checkImages(images, /^image\/(png|jpeg|webp|heic|heif)$/),
    forced: Boolean(toolConfig),
  };
}

/** A `bare` stop comes with no content, as a block does. */
function answer({ think, text, calls, cutOff, stop = cutOff ? "MAX_TOKENS" : "STOP", bare, usage }, _body, url) {
  const streamed = url.includes("streamGenerateContent");
  const parts = [
    ...(think ? [{ thought: true, text: think }] : []),
    ...(text ? (streamed ? halves(text) : [text]).map((text) => ({ text })) : []),
    ...calls.map(({ id, name, args }, n) => ({
      functionCall: { id, name, args },
      ...(n === 0 && { thoughtSignature: SIGNATURE }),
    })),
  ];
  const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 10, totalTokenCount: 110, ...usage };
  const reply = (parts, last) => ({
    candidates: [{ index: 0, content: parts && { role: "model", parts }, ...(last && { finishReason: stop }) }],
    ...(last && { usageMetadata }),
  });
  if (bare)
    return streamed
      ? events([...parts.map((part) => reply([part], false)), reply(undefined, true)])
      : reply(undefined, true);
  return streamed ? events(parts.map((part) => reply([part], part === parts.at(-1)))) : reply(parts, true);
}

export async function google(script, name = "gemini-4-argon") {
  const server = await serve({ read, answer, error: (message) => ({ error: { code: 400, message } }) }, script);
  const model = new ChatGoogleGenerativeAI({ model: name, apiKey: "none", baseUrl: server.url, maxRetries: 0 });
  return { ...server, model };
}
