/** The least that a request to one of these models may hold, for a name that LangChain's table lacks. */
export const RESPONSES_WINDOW = 272_000;

/** From GPT-5.6, OpenAI's Chat Completions refuses tools while a model reasons. Pro and Codex were never served there. */
export function needsResponsesApi(model: string): boolean {
  const [, major = 0, minor = 0] = model.match(/^(?:ft:)?gpt-(\d+)(?:\.(\d+))?/i) ?? [];
  const recent = Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
  return recent || /codex|-pro\b|deep-research/i.test(model);
}
