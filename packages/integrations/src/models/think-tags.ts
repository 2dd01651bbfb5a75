export interface Split {
  reasoning: string;
  text: string;
}

const OPEN = "<think>";
const CLOSE = "</think>";

/** Separates a leading `<think>` block from the answer, wherever a stream cuts the tags. A later tag is plain text. */
export class ThinkTags {
  #phase: "start" | "thinking" | "closed" | "answer" = "start";
  #held = "";

  push(piece: string, last = false): Split {
    let rest = this.#held + piece;
    let reasoning = "";
    this.#held = "";
    if (this.#phase === "start") {
      const lead = rest.trimStart();
      if (!last && lead !== OPEN && OPEN.startsWith(lead)) return this.#hold(rest, "");
      this.#phase = lead.startsWith(OPEN) ? "thinking" : "answer";
      if (this.#phase === "thinking") rest = lead.slice(OPEN.length);
    }
    if (this.#phase === "thinking") {
      const end = rest.indexOf(CLOSE);
      if (end < 0) {
        const tag = rest.lastIndexOf("<");
        const cut = !last && tag >= 0 && CLOSE.startsWith(rest.slice(tag)) ? tag : rest.length;
        return this.#hold(rest.slice(cut), rest.slice(0, cut));
      }
      [reasoning, rest] = [rest.slice(0, end), rest.slice(end + CLOSE.length)];
      this.#phase = "closed";
    }
    if (this.#phase === "closed") rest = rest.trimStart();
    if (rest) this.#phase = "answer";
    return { reasoning, text: rest };
  }

  #hold(held: string, reasoning: string): Split {
    this.#held = held;
    return { reasoning, text: "" };
  }
}

/**
 * Some templates put the opening tag in the prompt, so that the reply has only the closing one.
 * It must start or end a line, which one that an answer merely mentions seldom does.
 */
export function splitUnopened(content: string): Split | undefined {
  const end = content.search(/^<\/think>|<\/think>$/m);
  const reasoning = content.slice(0, end);
  if (end < 0 || reasoning.includes(OPEN)) return undefined;
  return { reasoning, text: content.slice(end + CLOSE.length).trimStart() };
}
