import { loadReadership } from '@api/access/readership';
import type { Sight } from '@api/access/sight';
import { toSignedIn } from '@api/access/viewer';
import { TagWatchModel } from '@api/db/models/tag-watch';
import type { UserRecord } from '@api/db/models/user';
import { SectionWatchModel, ThreadStateModel, type ThreadStateRecord } from '@api/db/models/watch';
import { RECORDS_PER_READ, type ActiveThread } from './activity';
import { coveredSince } from './schedule';

/** A member, with all that decides what is new to them. */
export interface Subscriber {
  user: UserRecord;
  /** Their last digest, or when they marked the whole forum as read if that was later. */
  since: Date;
  sight: Sight;
  watchedSectionIds: Set<number>;
  watchedTagIds: Set<number>;
  /** By post id. */
  states: Map<number, ThreadStateRecord>;
}

const later = (date: Date, other?: Date): Date => (other && other > date ? other : date);

/** Takes the same few queries for any number of members. */
export async function loadSubscribers(
  users: UserRecord[],
  threads: ActiveThread[],
  until: Date,
): Promise<Subscriber[]> {
  const readership = await loadReadership();
  const subscribers = await Promise.all(
    users.map(async (user): Promise<Subscriber> => ({
      user,
      since: later(coveredSince(user.digestedAt, until), user.caughtUpAt),
      sight: readership.sightOf(await toSignedIn(user)),
      watchedSectionIds: new Set(),
      watchedTagIds: new Set(),
      states: new Map(),
    })),
  );
  const byId = new Map(subscribers.map((subscriber) => [subscriber.user._id, subscriber]));
  const theirs = { userId: { $in: [...byId.keys()] } };

  for (const { userId, sectionId } of await SectionWatchModel.find(theirs).lean())
    byId.get(userId)?.watchedSectionIds.add(sectionId);
  for (const { userId, tagId } of await TagWatchModel.find(theirs).lean())
    byId.get(userId)?.watchedTagIds.add(tagId);
  const states = ThreadStateModel.find({
    ...theirs,
    postId: { $in: threads.map(({ _id }) => _id) },
  })
    .hint({ userId: 1, postId: 1 })
    .batchSize(RECORDS_PER_READ)
    .lean();
  for await (const state of states) byId.get(state.userId)?.states.set(state.postId, state);
  return subscribers;
}
