import type { WrittenValue } from './env-file';
import * as is from './formats';

const FORMATS = {
  PORT: is.numberBetween(1, 65_535),
  HOST: is.hostName,
  PUBLIC_URL: is.origin,
  TRUST_PROXY: is.onOff,
  DATA_DIR: is.anyText,
  MONGODB_URI: is.mongodbUri,
  MONGOD_PATH: is.anyText,
  SESSION_SECRET: is.secret,
  ADMIN_USERNAME: is.username,
  ADMIN_PASSWORD: is.password,
  OIDC_ISSUER: is.webAddress,
  OIDC_CLIENT_ID: is.anyText,
  OIDC_CLIENT_SECRET: is.anyText,
  OIDC_LABEL: is.anyText,
  LOCAL_ACCOUNTS: is.onOff,
  S3_BUCKET: is.anyText,
  S3_ENDPOINT: is.webAddress,
  S3_REGION: is.anyText,
  S3_ACCESS_KEY_ID: is.anyText,
  S3_SECRET_ACCESS_KEY: is.anyText,
  UPLOAD_MAX_BYTES: is.numberBetween(1024, 5 * 1024 ** 3),
  SMTP_URL: is.smtpUrl,
  MAIL_FROM: is.sender,
  GUEST_POST_LIMIT: is.numberBetween(0, 10_000),
  PRIVATE_FORUM: is.onOff,
  RATE_LIMITS: is.onOff,
  FORUM_NAME: is.anyText,
  FOUNDER_HANDLE: is.anyText,
  CONTACT_EMAIL: is.email,
  METRICS_TOKEN: is.bearerToken,
  LOG_LEVEL: is.oneOf(['debug', 'info', 'warn', 'error', 'silent']),
};

type Name = keyof typeof FORMATS;
export type Values = { [N in Name]?: ReturnType<(typeof FORMATS)[N]['parse']> };

export const SETTING_NAMES = Object.keys(FORMATS) as Name[];

/** Each of these settings works only if the listed ones are set too. */
const NEEDS: Partial<Record<Name, Name[]>> = {
  ADMIN_USERNAME: ['ADMIN_PASSWORD'],
  ADMIN_PASSWORD: ['ADMIN_USERNAME'],
  OIDC_ISSUER: ['OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'],
  OIDC_CLIENT_ID: ['OIDC_ISSUER'],
  S3_ENDPOINT: ['S3_BUCKET'],
  S3_ACCESS_KEY_ID: ['S3_BUCKET', 'S3_SECRET_ACCESS_KEY'],
  S3_SECRET_ACCESS_KEY: ['S3_ACCESS_KEY_ID'],
  SMTP_URL: ['MAIL_FROM'],
};

/** These may hold a password, so no message repeats them. */
const SECRET_NAME = /SECRET|PASSWORD|TOKEN|MONGODB_URI|SMTP_URL/;

/** Parses every setting that was written, and throws one error that lists all that are wrong. */
export function readSettings(written: Map<string, WrittenValue>): Values {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];

  for (const name of SETTING_NAMES) {
    const entry = written.get(name);
    if (!entry) continue;
    const label = `${name} (${entry.source})`;
    values[name] = FORMATS[name].parse(entry.text);
    if (values[name] === undefined) {
      const found = SECRET_NAME.test(name) ? '' : `, not "${entry.text}"`;
      problems.push(`${label} must be ${FORMATS[name].expected}${found}.`);
    }
    const missing = NEEDS[name]?.filter((other) => !written.has(other)) ?? [];
    if (missing.length > 0) problems.push(`${label} also needs ${missing.join(' and ')}.`);
  }
  if (values.LOCAL_ACCOUNTS === false && !written.has('OIDC_ISSUER')) {
    problems.push('LOCAL_ACCOUNTS is off, so nobody could sign in. Turn it on or set OIDC_ISSUER.');
  }

  if (problems.length > 0) throw new Error(problems.join('\n'));
  return values;
}
