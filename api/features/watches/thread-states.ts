import { LIMITS } from '@common/limits';
import type { ReadMarks, PositionRange } from '@common/schemas/posts';
import { joinMarks } from '@common/unread';
import { ThreadStateModel, type ThreadStateRecord } from '@api/db/models/watch';
import type { Tx } from '@api/db/transaction';

export type ThreadState = Required<ThreadStateRecord>;
type StateKey = Pick<ThreadState, 'userId' | 'postId'>;

const UNTOUCHED = { isWatching: null, isBookmarked: false };

/** Returns the look-up of these states. Each is one object, to be changed and then saved. */
export async function loadThreadStates(keys: StateKey[]): Promise<(key: StateKey) => ThreadState> {
  const nameOf = ({ userId, postId }: StateKey): string => `${userId} ${postId}`;
  const filter = {
    userId: { $in: keys.map(({ userId }) => userId) },
    postId: { $in: [...new Set(keys.map(({ postId }) => postId))] },
  };
  const stored = await ThreadStateModel.find(filter, { _id: 0 }).lean();
  const states = new Map<string, ThreadState>(
    stored.map((state) => [nameOf(state), { ...UNTOUCHED, ...state, ...joinMarks(state) }]),
  );
  return ({ userId, postId }) => {
    const name = nameOf({ userId, postId });
    const state = states.get(name) ?? { userId, postId, ...UNTOUCHED, ...joinMarks() };
    states.set(name, state);
    return state;
  };
}

export async function loadThreadState(key: StateKey): Promise<ThreadState> {
  return (await loadThreadStates([key]))(key);
}

/** Tells nobody. */
export async function storeThreadStates(states: ThreadState[]): Promise<void> {
  await ThreadStateModel.bulkWrite(
    states.map(({ userId, postId, ...$set }) => ({
      updateOne: { filter: { userId, postId }, update: { $set }, upsert: true },
    })),
  );
}

export async function saveThreadStates(tx: Tx, states: ThreadState[]): Promise<void> {
  await storeThreadStates(states);
  for (const { userId, postId, isWatching, ...marks } of states) {
    const state = { id: postId, isWatching: isWatching ?? false, ...marks };
    tx.push(`member:${userId}`, 'post:viewer', state);
  }
}

export async function changeThreadState(
  tx: Tx,
  key: StateKey,
  changes: Partial<ThreadState>,
): Promise<void> {
  await saveThreadStates(tx, [{ ...(await loadThreadState(key)), ...changes }]);
}

/** Past the limit on ranges, the shortest of the older ones count as unread again. */
export function withPositionsRead(marks: ReadMarks, positions: number[]): ReadMarks {
  const added = positions.map((position) => ({ from: position, to: position }));
  const { readPosition, readRanges } = joinMarks(marks, { readPosition: 0, readRanges: added });
  if (readRanges.length <= LIMITS.readRanges) return { readPosition, readRanges };

  const worthOf = ({ from, to }: PositionRange): number =>
    positions.some((position) => from <= position && position <= to)
      ? Number.MAX_SAFE_INTEGER
      : to - from;
  const kept = readRanges.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, LIMITS.readRanges);
  return joinMarks({ readPosition, readRanges: kept });
}
