import { placeholderName } from '@common/names';
import { CommentModel } from '@api/db/models/comment';
import { FlagModel } from '@api/db/models/flag';
import { LikeModel } from '@api/db/models/like';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { SearchEntryModel } from '@api/db/models/search-entry';
import { SearchTaskModel } from '@api/db/models/search-task';
import { SectionModel } from '@api/db/models/section';
import { TagModel } from '@api/db/models/tag';
import { TokenModel } from '@api/db/models/token';
import { UserModel } from '@api/db/models/user';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';
import type { Reference } from './references';

// What members wrote is kept wherever it can be shown: a missing author or section is put back.

function restoreAuthor(_id: number): Promise<unknown> {
  const username = placeholderName(_id);
  return UserModel.create({ _id, username, usernameKey: username, isDeleted: true });
}

function restoreSection(_id: number): Promise<unknown> {
  return SectionModel.create({ _id, name: `Recovered ${_id}` });
}

function owned(from: Reference['from'], owners: Record<string, Reference['to']>): Reference[] {
  return Object.entries(owners).map(([field, to]) => ({ from, field, to, repair: 'delete' }));
}

async function notBeingErased(): Promise<object> {
  const postIds = await SearchTaskModel.distinct('postId', {
    kind: { $in: ['erase', 'passages'] },
  });
  return { postId: { $nin: postIds } };
}

const IN_THREAD = { postId: PostModel, commentId: CommentModel };

/** In order: a repair may delete records that those further down point at. */
export const REFERENCES: Reference[] = [
  { from: PostModel, field: 'sectionId', to: SectionModel, repair: restoreSection },
  { from: PostModel, field: 'authorId', to: UserModel, repair: restoreAuthor },
  { from: PostModel, field: 'tagIds', to: TagModel, repair: 'pull' },
  { from: SectionModel, field: 'parentId', to: SectionModel, repair: 'clear' },
  ...owned(CommentModel, { postId: PostModel }),
  { from: CommentModel, field: 'authorId', to: UserModel, repair: restoreAuthor },
  { from: CommentModel, field: 'parentId', to: CommentModel, repair: 'clear' },
  ...owned(LikeModel, { ...IN_THREAD, userId: UserModel }),
  ...owned(NotificationModel, { ...IN_THREAD, userId: UserModel, actorId: UserModel }),
  ...owned(FlagModel, { ...IN_THREAD, reporterId: UserModel }),
  ...owned(ThreadStateModel, { postId: PostModel, userId: UserModel }),
  ...owned(SectionWatchModel, { sectionId: SectionModel, userId: UserModel }),
  ...owned(TokenModel, { userId: UserModel }),
  ...owned(SearchEntryModel, IN_THREAD).map((each) => ({ ...each, settled: notBeingErased })),
];
