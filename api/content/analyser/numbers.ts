// One fault code has many spellings: 16#80C8, 0x80C8, 80C8h, 32968 and -32568. Text is indexed
// under the value that its notation states; a query also tries the values that it might mean.

const WORD = 0x1_0000n;
const DOUBLE_WORD = 0x1_0000_0000n;

const NOTATIONS: [pattern: RegExp, radixPrefix: string][] = [
  [/^(?:(?:[a-z]{1,5}#)?16#|0x|&h|\$|#)([\da-f]{1,16})$/, '0x'],
  [/^(?:[a-z]{1,5}#)?8#([0-7]{1,22})$/, '0o'],
  [/^(?:(?:[a-z]{1,5}#)?2#|0b(?=[01]{4}))([01]{1,64})$/, '0b'],
];

/** Might be hex (`80C8h`, `H80C8`), or a part number or a duration. */
const LETTER_NOTATION = /^(?:h([\da-f]{4,8})|(\d[\da-f]{1,8})h)$/;

const valueTerm = (value: bigint): string => `#${value.toString(16)}`;

/** The value of a folded word whose notation leaves no doubt that it is hex, octal or binary. */
function literalValue(text: string): bigint | undefined {
  for (const [pattern, radixPrefix] of NOTATIONS) {
    const digits = pattern.exec(text)?.[1];
    if (digits) return BigInt(radixPrefix + digits);
  }
  return undefined;
}

export function literalTerm(text: string): string | undefined {
  const value = literalValue(text);
  return value === undefined ? undefined : valueTerm(value);
}

/** A negative 16-bit code is the same code when it is shown in 32 bits. */
function narrowed(value: bigint): bigint {
  return value < DOUBLE_WORD && value >= DOUBLE_WORD - WORD / 2n ? value % WORD : value;
}

function statedValue(text: string, isNegative: boolean): bigint | undefined {
  if (isNegative && /^\d{1,10}$/.test(text)) {
    const size = BigInt(text);
    return size > 0n && size <= DOUBLE_WORD / 2n ? DOUBLE_WORD - size : undefined;
  }
  const [, leading, trailing] = LETTER_NOTATION.exec(text) ?? [];
  const digits = leading ?? trailing;
  return digits ? BigInt(`0x${digits}`) : literalValue(text);
}

/** The extra term for a number written in hex, octal or binary, or as a negative code. */
export function statedTerm(text: string, isNegative: boolean): string | undefined {
  const value = statedValue(text, isNegative);
  return value === undefined ? undefined : valueTerm(narrowed(value));
}

function allSpellings(value: bigint): string[] {
  return [value, narrowed(value)].flatMap((each) => {
    const hex = each.toString(16);
    // One or two bare digits are far more often a quantity than this code.
    const bare = [hex, hex.padStart(4, '0'), each.toString()].filter((text) => text.length > 2);
    return [valueTerm(each), ...bare];
  });
}

/** The terms under which a text may hold the number that a query word means. */
export function numberSpellings(text: string, isNegative: boolean): string[] {
  const stated = statedValue(text, isNegative);
  if (stated !== undefined) return allSpellings(stated);
  if (!/^(?=.*\d)[\da-f]{2,16}$|^f{4,8}$/.test(text)) return [];

  const asHex = BigInt(`0x${text}`);
  if (/[a-f]/.test(text)) return text.length < 4 ? [valueTerm(asHex)] : allSpellings(asHex);

  const asDecimal = BigInt(text);
  return [
    ...(text.length === 8 ? allSpellings(asHex) : [valueTerm(asHex)]),
    ...(asDecimal >= WORD / 2n ? allSpellings(asDecimal) : [valueTerm(asDecimal)]),
  ];
}
