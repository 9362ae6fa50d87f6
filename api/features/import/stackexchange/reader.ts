import type { OnSkip, Source, SourcePost, SourceRecord, SourceReply, SourceText } from '../source';
import { creditOf, hostOf } from './credit';
import { madeUpReason } from './made-up';
import { commentHtml, withWorkingLinks } from './markup';
import {
  date,
  integer,
  optionalInteger,
  optionalText,
  readRows,
  requiredText,
  type Row,
} from './rows';

const QUESTION = 1;
const ANSWER = 2;

type Host = string | undefined;

export const postKey = (id: number): string => `post-${id}`;

/** A row by a deleted account has no user id, and at most the name that the account had. */
function authorOf(row: Row, idField: string, nameField: string): SourceText['author'] {
  const id = optionalInteger(row, idField);
  const name = optionalText(row, nameField) ?? (id === undefined ? 'Unknown author' : `user${id}`);
  return { key: id === undefined ? `name-${name}` : `user-${id}`, name };
}

function textOf(row: Row): Pick<SourceText, 'likes' | 'createdAt' | 'editedAt' | 'place'> {
  return {
    likes: Math.max(0, optionalInteger(row, 'Score') ?? 0),
    createdAt: date(row, 'CreationDate'),
    editedAt: optionalText(row, 'LastEditDate') ? date(row, 'LastEditDate') : null,
    place: row.place,
  };
}

function questionOrAnswer(row: Row, host: Host, route: 'q' | 'a'): SourceText {
  const id = integer(row, 'Id');
  return {
    ...textOf(row),
    key: postKey(id),
    author: authorOf(row, 'OwnerUserId', 'OwnerDisplayName'),
    html: withWorkingLinks(optionalText(row, 'Body') ?? '', host),
    credit: creditOf(row, host, `/${route}/${id}`),
  };
}

function question(row: Row, host: Host): SourcePost {
  const solutionId = optionalInteger(row, 'AcceptedAnswerId');
  return {
    ...questionOrAnswer(row, host, 'q'),
    kind: 'post',
    title: requiredText(row, 'Title'),
    // Older dumps write <mqtt><security>, newer ones |mqtt|security|.
    tags: optionalText(row, 'Tags')?.match(/[^<>|]+/g) ?? [],
    views: Math.max(0, optionalInteger(row, 'ViewCount') ?? 0),
    isQuestion: true,
    solutionKey: solutionId === undefined ? null : postKey(solutionId),
  };
}

function answer(row: Row, host: Host): SourceReply {
  const parentKey = postKey(integer(row, 'ParentId'));
  return { ...questionOrAnswer(row, host, 'a'), kind: 'reply', parentKey };
}

function comment(row: Row, host: Host): SourceReply {
  const id = integer(row, 'Id');
  return {
    ...textOf(row),
    kind: 'reply',
    key: `comment-${id}`,
    parentKey: postKey(integer(row, 'PostId')),
    author: authorOf(row, 'UserId', 'UserDisplayName'),
    html: withWorkingLinks(commentHtml(optionalText(row, 'Text') ?? ''), host),
    credit: creditOf(row, host, `/posts/comments/${id}`),
  };
}

async function* readRecords(
  folder: string,
  host: Host,
  onSkip: OnSkip,
): AsyncGenerator<SourceRecord> {
  for await (const row of readRows(folder, 'Posts')) {
    const reason = madeUpReason(row, 'Id');
    // The other types are tag wikis and the like.
    const type = integer(row, 'PostTypeId');
    if (reason) onSkip(row, reason);
    else if (type === QUESTION) yield question(row, host);
    else if (type === ANSWER) yield answer(row, host);
  }
  for await (const row of readRows(folder, 'Comments')) {
    const reason = madeUpReason(row, 'PostId');
    if (reason) onSkip(row, reason);
    else yield comment(row, host);
  }
  for await (const row of readRows(folder, 'Users')) {
    const { key, name } = authorOf(row, 'Id', 'DisplayName');
    yield { kind: 'member', key, name, createdAt: date(row, 'CreationDate') };
  }
}

/** Identifies a dump by its first post's time, since no two sites began in the same millisecond. */
async function identify(folder: string): Promise<string> {
  for await (const row of readRows(folder, 'Posts')) {
    // The made-up posts are in every site's dump, so they cannot identify one.
    if (madeUpReason(row, 'Id')) continue;
    return `stackexchange-${integer(row, 'Id')}-${date(row, 'CreationDate').getTime()}`;
  }
  return 'stackexchange-empty';
}

export async function openStackExchangeDump(folder: string, site?: string): Promise<Source> {
  const host = hostOf(folder, site);
  return { id: await identify(folder), records: (onSkip) => readRecords(folder, host, onSkip) };
}
