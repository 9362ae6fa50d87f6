// Docker Compose turns .env into the container's environment, and takes each `$word` in it for a
// variable. Its raw format would not, but that refuses `export A=1` and `A = 1` and keeps quotes.
// So docker-compose.yml also mounts the file, and what Compose dropped is put back from there.
import { readFileSync } from 'node:fs';
import { messageOf } from '@api/system/errors';
import { parseEnvFile, type WrittenValue } from './env-file';
import { SETTING_NAMES } from './read-settings';

/** Never restored: members' cookies and Compose's own S3 server already use Compose's values. */
const LEFT_TO_COMPOSE = ['SESSION_SECRET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'];
const ADVICE = 'Put a value that holds a $ in single quotes, and Compose leaves it as it is.';

function readMounted(path: string): Map<string, WrittenValue> {
  try {
    return parseEnvFile(readFileSync(path));
  } catch (error) {
    console.error(`Settings are as Compose read them (${messageOf(error)}). ${ADVICE}`);
    return new Map();
  }
}

/**
 * Whether Compose took a literal `$word` for an unset variable and removed it. `$$`, `${NAME}` and
 * variables that are set do not count, since they may be meant for Compose.
 */
function wasDropped(written: string, passed: string): boolean {
  const isLoneVariable = /^\$[A-Z][A-Z\d_]*$/.test(written);
  return !isLoneVariable && written.replace(/\$[a-z_]\w*/gi, '') === passed;
}

/** The environment, with the values that Compose cut short as they were written. */
export function undoComposeLosses(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!env.COMPOSE_DOTENV) return env;
  const file = readMounted(env.COMPOSE_DOTENV);
  const mended = { ...env };
  for (const name of SETTING_NAMES) {
    const [written, passed] = [file.get(name), env[name]];
    if (!written?.text.includes('$') || passed === undefined || passed === written.text) continue;
    if (wasDropped(written.text, passed) && !LEFT_TO_COMPOSE.includes(name)) {
      mended[name] = written.text;
    } else console.error(`Compose changed ${name} (${written.source}). ${ADVICE}`);
  }
  return mended;
}
