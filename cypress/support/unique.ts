/** All specs share one forum, so each names its data uniquely: `unique('Pump')` is `Pump3k9x0q`. */
export function unique(prefix: string) {
  return prefix + Math.random().toString(36).slice(2, 8);
}
