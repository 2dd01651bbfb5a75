import { isChinese } from "./question.ts";

const english = {
  list: (words: string[]): string => words.join(", "),
  survey: "Look over the folder",
  research: (topic: string): string => `Research ${topic}`,
  write: "Write the report",
  brief: "Find passages about ",
  context: "Prefer those that also mention ",
  sources: "Sources",
  lines: (lines: number[]): string => `, ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}`,
  pages: (pages: number[]): string => `, ${pages.length > 1 ? "pages" : "page"} ${pages.join(", ")}`,
  skipped: "Not searched:",
  nothing: (topic: string): string => `Nothing in the folder matches ${topic}.`,
  nothingMore: (topic: string): string => `The folder has nothing more on ${topic} than was quoted before.`,
  absent: (words: string): string => `The search did not find: ${words}.`,
  failed: (reason: string): string => `This search failed: ${reason}`,
  empty: "The folder has no files to search, so nothing matches. Choose another with --dir.",
  overview: "Quote the opening of each file",
  label: "Quoted by the offline model, which is rule-based: it matches words and does not understand them.",
};

const chinese: typeof english = {
  list: (words) => words.join("、"),
  survey: "浏览文件夹",
  research: (topic) => `研究：${topic}`,
  write: "撰写报告",
  brief: "查找相关段落：",
  context: "优先选择同时提到这些词的段落：",
  sources: "来源",
  lines: (lines) => `，第 ${lines.join("、")} 行`,
  pages: (pages) => `，第 ${pages.join("、")} 页`,
  skipped: "未能搜索：",
  nothing: (topic) => `文件夹中没有找到与“${topic}”相关的内容。`,
  nothingMore: (topic) => `除了前面引用过的段落，文件夹中没有更多关于“${topic}”的内容。`,
  absent: (words) => `没有搜索到：${words}。`,
  failed: (reason) => `这次搜索失败了：${reason}`,
  empty: "文件夹里没有可搜索的文件，所以没有找到相关内容。请用 --dir 指定另一个文件夹。",
  overview: "摘录每个文件的开头",
  label: "以上由离线模型摘录。它基于规则（rule-based），只匹配词语，并不理解内容。",
};

export type Wording = typeof english;
export const WORDINGS: readonly Wording[] = [english, chinese];

/** The offline model's few sentences, in the language of the question. */
export function wordingFor(question: string): Wording {
  return isChinese(question) ? chinese : english;
}

/** A topic's words as a phrase. Chinese has no spaces between words. */
export function phrase(terms: string[]): string {
  return terms.join(" ").replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
}
