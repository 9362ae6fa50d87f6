import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { SETTING_NAMES } from './read-settings';
import { loadSettings } from './settings';

const folder = mkdtempSync(join(tmpdir(), 'setpoint-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(file, env = {}) {
  writeFileSync(join(folder, '.env'), file);
  return loadSettings(env, folder);
}

describe('settings', () => {
  it('has a default for everything', () => {
    expect(load('')).toMatchObject({
      publicUrl: 'http://127.0.0.1:3000',
      dataDir: join(folder, 'data'),
      mongodbUri: undefined,
      localAccounts: true,
      privateForum: false,
      uploadMaxBytes: 10485760,
      guestPostLimit: 5,
    });
  });

  it('prefers the environment, where an empty value means unset', () => {
    const settings = load('PORT=4000\nFORUM_NAME=Plant', { PORT: '5000', FORUM_NAME: '' });
    expect(settings).toMatchObject({ port: 5000, forumName: 'Plant' });
  });

  it.each([
    ['0.0.0.0', 'http://localhost:3000'],
    ['::1', 'http://[::1]:3000'],
  ])('gives HOST=%s an address that a browser can open', (HOST, publicUrl) => {
    expect(load('', { HOST })).toMatchObject({ publicUrl });
  });

  const text = '# Ours\r\nFORUM_NAME=Süd\r\n\r\nPRIVATE_FORUM=On\r\n';
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(text, 'utf16le').swap16()],
    ['the Windows code page', Buffer.from(text, 'latin1')],
  ])('reads a file saved as %s', (_, bytes) => {
    expect(load(bytes)).toMatchObject({ forumName: 'Süd', privateForum: true });
  });

  it.each(['Müller', 'Café', 'Ærø', '<meta charset=koi8-r> ü'])(
    'reads a file that holds only the name %s, in each encoding',
    (forumName) => {
      for (const encoding of ['utf8', 'utf16le', 'latin1']) {
        expect(load(Buffer.from(`FORUM_NAME=${forumName}`, encoding))).toMatchObject({ forumName });
      }
    },
  );

  it.each([
    ['  FORUM_NAME = Plant forum  ', { forumName: 'Plant forum' }],
    ['export FORUM_NAME="Line #2" # ours', { forumName: 'Line #2' }],
    ["FORUM_NAME='Bob's plant'", { forumName: "Bob's plant" }],
    ['FORUM_NAME=“Plant”', { forumName: 'Plant' }],
    ['FORUM_NAME=C#=fun # ours', { forumName: 'C#=fun' }],
    ['FORUM_NAME= # none yet', { forumName: 'Setpoint' }],
    ['MONGOD_PATH="C:\\new\\mongod.exe"', { mongodPath: 'C:\\new\\mongod.exe' }],
    ['PUBLIC_URL=https://Forum.example.com/', { publicUrl: 'https://forum.example.com' }],
    ['trust_proxy=TRUE', { trustProxy: true }],
    ['GUEST_POST_LIMIT=0', { guestPostLimit: 0 }],
  ])('reads %s', (line, expected) => {
    expect(load(line)).toMatchObject(expected);
  });

  it.each([
    ['\nPORT: 80', '.env, line 2: expected NAME=value'],
    ['FORUM_NAME="Plant', 'line 1: the quote around FORUM_NAME is not closed'],
    ['PORT=80\nPORT=81', 'line 2: PORT is already set (.env, line 1)'],
    ['PORT=70000', 'PORT (.env, line 1) must be a whole number from 1 to 65535'],
    ['UPLOAD_MAX_BYTES=10MB', 'in digits only, not "10MB"'],
    ['PRIVATE_FORUM=maybe', 'must be on or off'],
    ['PUBLIC_URL=https://example.com/forum', 'an address with no path'],
    ['PUBLIC_URL=forum.example.com', 'such as https://forum.example.com'],
    ['OIDC_ISSUER=https://id.example.com', 'also needs OIDC_CLIENT_ID and OIDC_CLIENT_SECRET'],
    ['METRICS_TOKEN=hunter2', /at least 32 random ASCII characters(?!.*hunter2)/],
    ['LOCAL_ACCOUNTS=off', 'nobody could sign in'],
  ])('refuses %j', (file, message) => {
    expect(() => load(file)).toThrow(message);
  });

  it('lists every bad setting at once, and repeats no secret', () => {
    expect(() => load('PORT=x', { SESSION_SECRET: 'hunter2' })).toThrow(
      /^PORT .*\nSESSION_SECRET \(the environment\) must be at least 32 random characters\.$/,
    );
  });

  it('points out a misspelt name', () => {
    const printed = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    load('PRIVAT_FORUM=on');
    expect(printed).toHaveBeenCalledWith(expect.stringContaining('PRIVAT_FORUM (.env, line 1)'));
    printed.mockRestore();
  });

  it.each(['.env.example', 'docs/settings.md'])('are all listed in %s', (file) => {
    const listing = readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
    expect(SETTING_NAMES.filter((name) => !listing.includes(name))).toEqual([]);
  });
});
