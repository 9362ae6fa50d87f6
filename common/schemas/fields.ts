import {
  boolean,
  number,
  object,
  string,
  type BooleanSchema,
  type NumberSchema,
  type StringSchema,
} from 'yup';
import { isDay } from '../days';
import { LIMITS } from '../limits';
import { formatNumber } from '../numbers';

// Yup's own type errors quote the value, which may be megabytes long; these name the field alone.

export function wholeNumber(label: string): NumberSchema {
  return number()
    .label(label)
    .typeError(`${label} must be a number`)
    .integer(`${label} must be a whole number`)
    .min(0, `${label} must not be negative`)
    .max(Number.MAX_SAFE_INTEGER, `${label} is too large`);
}

export function id(label: string): NumberSchema {
  return wholeNumber(label).min(1, `${label} must be a positive whole number`);
}

export function limitField(most: number): NumberSchema {
  return id('Limit').max(most, `Limit must be at most ${formatNumber(most)}`);
}

export function flag(label: string): BooleanSchema {
  return boolean().label(label).typeError(`${label} must be true or false`);
}

/** Counts characters, where `length` would count an emoji or a rare Chinese one twice. */
function fits(value: string, most: number): boolean {
  return value.length <= most || (value.length <= 2 * most && Array.from(value).length <= most);
}

export function text(label: string, maxLength: number): StringSchema {
  return string()
    .label(label)
    .typeError(`${label} must be text`)
    .test({
      name: 'max',
      exclusive: true,
      params: { max: maxLength },
      message: `${label} must be at most ${formatNumber(maxLength)} characters`,
      test: (value) => typeof value !== 'string' || fits(value, maxLength),
    });
}

/** Text that may be left out, but not sent blank. */
export function filledText(label: string, maxLength: number): StringSchema {
  return text(label, maxLength).matches(/\S/, `${label} is required`);
}

export function requiredText(label: string, maxLength: number): StringSchema<string> {
  return filledText(label, maxLength).required(`${label} is required`);
}

export function choice<const T extends string>(
  label: string,
  options: readonly T[],
): StringSchema<T | undefined> {
  return text(label, LIMITS.titleLength).oneOf(
    options,
    `${label} must be one of ${options.join(', ')}`,
  );
}

export function dayField(label: string): StringSchema<string | null | undefined> {
  return text(label, 40)
    .nullable()
    .test(
      'day',
      `${label} must be a date such as 2025-08-08`,
      (value) => typeof value !== 'string' || value === '' || isDay(value),
    );
}

/** Parts of answers: always present, and never a message to anyone. */
export const out = {
  number: number().integer().defined(),
  text: string().defined(),
  boolean: boolean().defined(),
  date: string().datetime().defined(),
};

export const idParamsSchema = object({ id: id('Id').required() });

export const pageQuerySchema = object({
  limit: limitField(LIMITS.maxPageSize),
  offset: wholeNumber('Offset'),
});

export const idsQuerySchema = object({
  ids: requiredText('ids', LIMITS.urlLength).matches(
    new RegExp(String.raw`^\d{1,15}(?:,\d{1,15}){0,${LIMITS.maxPageSize - 1}}$`),
    `ids must be at most ${LIMITS.maxPageSize} whole numbers, with commas between them`,
  ),
});
