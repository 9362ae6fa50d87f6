import { isIP } from 'node:net';
import { string } from 'yup';
import { ACCOUNT_LIMITS, isUsername, USERNAME_RULE } from '@common/accounts';

/** How one kind of setting is read. `parse` gives undefined for text that it refuses. */
export interface Format<T> {
  expected: string;
  parse: (text: string) => T | undefined;
}

const ON = ['on', 'true', 'yes', '1'];
const OFF = ['off', 'false', 'no', '0'];

export const anyText: Format<string> = { expected: 'text', parse: (text) => text };

export const onOff: Format<boolean> = {
  expected: 'on or off',
  parse: (text) => {
    const word = text.toLowerCase();
    if (ON.includes(word)) return true;
    return OFF.includes(word) ? false : undefined;
  },
};

export function numberBetween(min: number, max: number): Format<number> {
  return {
    expected: `a whole number from ${min} to ${max}, in digits only`,
    parse: (text) => (/^\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
  };
}

export function oneOf(words: readonly string[]): Format<string> {
  return {
    expected: `one of ${words.join(', ')}`,
    parse: (text) => words.find((word) => word === text.toLowerCase()),
  };
}

function accepting(expected: string, isValid: (text: string) => boolean): Format<string> {
  return { expected, parse: (text) => (isValid(text) ? text : undefined) };
}

function parseUrl(text: string, protocols: string[]): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.hostname && protocols.includes(url.protocol) ? url : undefined;
}

export const origin: Format<string> = {
  expected: 'an address with no path, such as https://forum.example.com',
  parse: (text) => {
    const url = parseUrl(text, ['http:', 'https:']);
    return url?.href === `${url?.origin ?? ''}/` ? url.origin : undefined;
  },
};

export const webAddress: Format<string> = {
  expected: 'an address that starts with https:// or http://',
  parse: (text) => parseUrl(text, ['http:', 'https:']) && text.replace(/\/+$/, ''),
};

export const smtpUrl = accepting(
  'an address such as smtp://user:password@mail.example.com:587?requireTLS=true, with special characters in the password percent-encoded',
  (text) => parseUrl(text, ['smtp:', 'smtps:']) !== undefined,
);

export const mongodbUri = accepting(
  'a connection string such as mongodb://db1:27017/setpoint?replicaSet=rs0',
  (text) => /^mongodb(\+srv)?:\/\/\S+$/.test(text),
);

export const hostName = accepting(
  'a host name or IP address with no port, such as 127.0.0.1 or 0.0.0.0',
  (text) => isIP(text) !== 0 || /^[a-z\d][a-z\d.-]*$/i.test(text),
);

const isEmail = (text: string): boolean => string().email().isValidSync(text);

export const email = accepting('an e-mail address', isEmail);

export const sender = accepting(
  'an e-mail address, alone or as in Forum <forum@example.com>',
  (text) => isEmail(/<([^<>]+)>$/.exec(text)?.[1] ?? text),
);

export const secret = accepting('at least 32 random characters', (text) => text.length >= 32);

export const bearerToken = accepting(
  'at least 32 random ASCII characters with no space, as from: openssl rand -hex 32',
  (text) => /^[!-~]{32,}$/.test(text),
);

export const username = accepting(USERNAME_RULE, isUsername);

export const password = accepting(
  `at least ${ACCOUNT_LIMITS.shortestPassword} characters`,
  (text) => text.length >= ACCOUNT_LIMITS.shortestPassword,
);
