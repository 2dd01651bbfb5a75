/**
 * Four ASCII characters to a token, and a whole token for a CJK character, which errs high for current tokenizers.
 * The UTF-8 length tells the two apart without a pass over the text in JavaScript.
 */
export function estimateTokens(text: string): number {
  const wide = (Buffer.byteLength(text) - text.length) / 2;
  return Math.ceil((text.length - wide) / 4 + wide);
}

/** The start of a text that fits in a number of tokens. */
export function takeTokens(text: string, tokens: number): string {
  let head = text.slice(0, Math.max(tokens, 1) * 4);
  for (let size = estimateTokens(head); size > tokens && head.length > 2; size = estimateTokens(head)) {
    head = head.slice(0, Math.max(Math.floor((head.length * tokens) / size), 2));
  }
  return head.length < text.length ? head.replace(/[\ud800-\udbff]$/, "") : head;
}
