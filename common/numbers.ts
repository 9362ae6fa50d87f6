/** Writes a number the way messages show it: 200,000. */
export function formatNumber(number: number | bigint): string {
  return number.toLocaleString('en-US');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
