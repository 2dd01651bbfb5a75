import { stemmer } from "stemmer";

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const HAN = /\p{Script=Han}/u;
const MAX_QUESTION = 2000;
const MAX_TOPICS = 6;
const MAX_TERMS = 8;

/** Words that ask rather than name a subject. */
const STOP_WORDS = new Set(
  `a about after all also an and any are as at be been before between both but by can could did do does each else for
  from get give go had happen happened happens has have he her his how i if in into is it its just know like long make many
  may me more most much must my need no not of on one or other our out over please same say says she should show so some such
  than that the their them then there these they this those to too under up us use used uses versus very vs was way we
  were what when where whether which while who whom whose why will with without work works would you your
  compare comparison describe differ difference differences explain find handle handles investigate research
  report summarise summarize summary overview tell write according document documents files folder directory notes here everything
  的 了 是 在 有 和 与 及 或 吗 呢 吧 啊 把 被 从 对 给 让 为 会 能 要 都 也 还 就 又 再 很 更 最 这 那 它 我 你 他 她 请 后 时 中 里 做 用 说 个 些 谁 哪 不 没 么 地 得 等 并
  什么 怎么 怎样 怎么样 如何 为什么 为何 哪些 哪个 哪里 多少 多久 是否 可以 能否 以及 还是 或者 我们 你们 它们 他们 这个 那个 这些 那些 一下 一个 一份 关于 分别 之间
  比较 对比 区别 不同 介绍 解释 说明 总结 研究 调研 告诉 请问 帮我 报告 文件 文件夹 目录 内容 文档 资料 详细 更多 继续 时候 进行 工作 处理 是什么 有什么 有哪些 的是`.split(
    /\s+/,
  ),
);

/** Where one part of a question ends and the next begins. */
const JOINTS = /[?？;；,，、。\n]|\.\s|\b(?:and|or|versus|vs)\b/i;
const CHINESE_JOINTS = new Set(["和", "与", "以及", "还是", "或者"]);
/** The segmenter splits these off a compound, as in 检查点. */
const NOUN_ENDINGS = "点器库率性化式层表页锁集";

export interface Topic {
  /** A passage must have one of these. With none, the topic is the folder as a whole. */
  terms: string[];
  /** The rest of the question, which makes a passage a better answer. */
  context: string[];
}

export const WHOLE_FOLDER: Topic = { terms: [], context: [] };

export function isChinese(text: string): boolean {
  return HAN.test(text);
}

/** The part that a word shares with its other forms: "recover" for "recovery", "polic" for "policies". */
export function rootOf(word: string): string {
  const lower = word.toLowerCase();
  if (!/^[a-z]{4,}$/.test(lower) || /[iu]s$/.test(lower)) return lower;
  const stem = stemmer(lower).replace(/i$/, "");
  let length = 0;
  while (length < stem.length && stem[length] === lower[length]) length++;
  return length >= 3 ? lower.slice(0, length) : lower;
}

/** The words worth searching for, as they were typed. */
function termsOf(text: string): string[] {
  const words: string[] = [];
  let previous = "";
  for (const { segment, isWordLike } of segmenter.segment(text.normalize("NFKC"))) {
    const word = segment.replace(/['’](s|t|re|ve|ll|d)$/i, "");
    const useful = isWordLike && !STOP_WORDS.has(word.toLowerCase()) && (word.length > 1 || isChinese(word));
    const single = Boolean(useful) && word.length === 1;
    // The segmenter breaks a Chinese word that it does not know into characters. Together they are the word.
    if (single && (previous.length === 1 || (isChinese(previous) && NOUN_ENDINGS.includes(word))))
      words[words.length - 1] += word;
    else if (useful) words.push(word);
    previous = useful ? word : "";
  }
  const distinct = [...new Map(words.map((word) => [rootOf(word), word])).values()];
  const long = distinct.filter(({ length }) => length > 1);
  return (long.length > 0 ? long : distinct).slice(0, MAX_TERMS);
}

function clausesOf(question: string): string[][] {
  const marked = Array.from(segmenter.segment(question), ({ segment }) =>
    CHINESE_JOINTS.has(segment) ? "," : segment,
  );
  const clauses = marked.join("").split(JOINTS).map(termsOf);
  return [...new Map(clauses.map((terms) => [terms.map(rootOf).join(), terms])).values()].filter(
    ({ length }) => length > 0,
  );
}

/** The parts of a question that can be researched apart. */
export function topicsOf(question: string): Topic[] {
  const clauses = clausesOf(question.slice(0, MAX_QUESTION));
  const [first = [], last = []] = [clauses[0], clauses.at(-1)];
  const isList = (items: string[][]): boolean => items.length > 0 && items.every(({ length }) => length === 1);
  const each = (names: string[], context: string[]): Topic[] => names.map((name) => ({ terms: [name], context }));
  // A Chinese name may be several words, so there is no telling where it ends.
  const standsApart = (name = ""): boolean => !isChinese(name);
  let topics: Topic[];
  // In "do A and B recover from a crash" and "crash recovery in A and B", the same thing is asked of each.
  if (isList(clauses.slice(0, -1)) && standsApart(last[0]))
    topics = each([...clauses.slice(0, -1).flat(), ...last.slice(0, 1)], last.slice(1));
  else if (isList(clauses.slice(1)) && standsApart(first.at(-1)))
    topics = each([...first.slice(-1), ...clauses.slice(1).flat()], first.slice(0, -1));
  else
    topics = clauses.map((terms) => ({
      terms,
      context: clauses
        .filter((other) => other !== terms)
        .flat()
        .slice(0, MAX_TERMS / 2),
    }));
  return topics.slice(0, MAX_TOPICS);
}
