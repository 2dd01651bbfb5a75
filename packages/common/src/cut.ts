// Where to cut a text that is too long. Half an address or half a card number would mislead the model, and no detector
// of personal data would know it, so a cut avoids the inside of a word and of a number that is written in groups.

/** A longer word is data, such as base64, and is cut where it must be. */
const LONGEST_WORD = 100;
const IN_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}@.+\-_%:/?&=#~()]/u;
const GROUP_GAP = /^[\d)] [\d(]$/;

function isInWord(text: string, at: number): boolean {
  return IN_WORD.test(text[at] ?? "") || GROUP_GAP.test(text.slice(Math.max(at - 1, 0), at + 2));
}

/** The nearest place between words, going from `at` by `step`. It is `at` itself if there is none nearby. */
export function wordBoundary(text: string, at: number, step: 1 | -1): number {
  for (let place = at; Math.abs(place - at) <= LONGEST_WORD; place += step) {
    if (!isInWord(text, place - 1) || !isInWord(text, place)) return place;
  }
  return at;
}
