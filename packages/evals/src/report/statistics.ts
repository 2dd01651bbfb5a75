const Z_95 = 1.959964;

/** Wilson's 95% interval, which stays sound for few cases and for a rate of 0 or 1. */
export function wilson(rate: number, size: number): [low: number, high: number] {
  const weight = Z_95 ** 2 / size;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** The chance that a fair coin splits at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  const size = wins + losses;
  // In logarithms, since a half to the power of a few thousand is zero in floating point.
  let logChance = -size * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(wins, losses); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((size - count) / (count + 1));
  }
  return Math.min(2 * tail, 1);
}
