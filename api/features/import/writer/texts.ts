import type { Model } from 'mongoose';
import { config } from '@api/config/config';
import { prepareText, type PreparedText } from '@api/content/prepare';
import type { WritingRecord } from '@api/db/models/writing';
import { HttpError } from '@api/system/http-errors';
import type { SourceText } from '../source';
import { ensureAuthors } from './members';
import { skip, type Run } from './run';

type Fields =
  | 'authorId'
  | 'content'
  | 'linkedPostIds'
  | 'likesCount'
  | 'importedLikes'
  | 'credit'
  | 'importKey'
  | 'createdAt'
  | 'editedAt';

export interface Prepared<T> {
  source: T;
  text: PreparedText;
  fields: Pick<WritingRecord, Fields>;
}

/** Leaves out what an earlier run has written, also if it has been deleted since. */
export async function notYetImported<T extends SourceText, R extends WritingRecord>(
  run: Run,
  model: Model<R>,
  texts: T[],
): Promise<T[]> {
  const importKeys = texts.map(({ key }) => run.importKey(key));
  const written = new Set<unknown>(
    await model.distinct('importKey').where('importKey').in(importKeys),
  );
  run.summary.alreadyThere += written.size;
  return texts.filter(({ key }) => !written.has(run.importKey(key)));
}

/** Imported text passes the same cleaning and limits as a member's. */
function textOf(run: Run, source: SourceText): PreparedText | null {
  try {
    const { publicUrl } = config();
    const text = prepareText(source.html, publicUrl);
    return text.isBlank ? prepareText('<p><em>(no text)</em></p>', publicUrl) : text;
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    skip(run, source, error.message);
    return null;
  }
}

/** What posts and replies have in common, ready to be written. */
export async function prepare<T extends SourceText>(run: Run, texts: T[]): Promise<Prepared<T>[]> {
  const authorOf = await ensureAuthors(run, texts);
  return texts.flatMap((source) => {
    const { key, likes, credit, createdAt, editedAt } = source;
    const author = authorOf(source);
    const text = textOf(run, source);
    if (!text) return [];
    const fields = {
      authorId: author.id,
      content: text.content,
      linkedPostIds: text.linkedPostIds,
      likesCount: likes,
      importedLikes: likes,
      credit: { ...credit, authorName: author.name },
      importKey: run.importKey(key),
      createdAt,
      editedAt,
    };
    return { source, text, fields };
  });
}
