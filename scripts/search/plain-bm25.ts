const K1 = 1.2;
const B = 0.75;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];

/** The baseline: textbook BM25 on lower-case words. Returns a search that gives ids, best first. */
export function plainBm25(texts: { id: number; text: string }[]): (query: string) => number[] {
  const documents = texts.map(({ id, text }) => ({ id, words: wordsOf(text) }));
  const usualLength = documents.reduce((sum, { words }) => sum + words.length, 0) / texts.length;

  return (query) => {
    const scores = new Map<number, number>();
    for (const word of new Set(wordsOf(query))) {
      const holders = documents.filter(({ words }) => words.includes(word));
      const rarity = Math.log(1 + (texts.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const { id, words } of holders) {
        const count = words.filter((each) => each === word).length;
        const damping = K1 * (1 - B + (B * words.length) / usualLength);
        scores.set(id, (scores.get(id) ?? 0) + (rarity * count * (K1 + 1)) / (count + damping));
      }
    }
    return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
  };
}
