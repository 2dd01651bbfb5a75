/** Scripts that put no space between words. */
const UNSPACED = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const RUNS = new RegExp(
  `((?:(?=[\\p{L}\\p{M}\\p{N}])[${UNSPACED}])+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`,
  "gu",
);
/** A longer run is encoded data, which nobody searches for. */
const LONGEST_WORD = 64;
/** The segmenter slows down with the square of a text's length. */
const PIECES = /.{1,500}/gu;

let segmenter: Intl.Segmenter | undefined;

/** The dictionary cuts a name differently from one sentence to the next, so every pair of characters counts too. */
function unspacedTerms(run: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const words = Array.from(segmenter.segment(run), ({ segment }) => segment);
  const characters = [...run];
  const pairs = characters.slice(1).map((second, index) => characters[index] + second);
  return [...words.filter((word) => [...word].length !== 2), ...pairs];
}

/** A name such as `createIssue` is found whole and by its parts. */
function spacedTerms(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})/u);
  return (parts.length > 1 ? [word, ...parts] : parts).map((each) =>
    each
      .toLowerCase()
      .normalize("NFD")
      .replace(/[\u0300-\u036f]/g, ""),
  );
}

/** The terms by which a text is found, without letter case, accents or the difference of full-width forms. */
export function termsOf(text: string): string[] {
  return [...text.normalize("NFKC").matchAll(RUNS)].flatMap(([run, unspaced]) =>
    unspaced ? (run.match(PIECES) ?? []).flatMap(unspacedTerms) : spacedTerms(run),
  );
}
