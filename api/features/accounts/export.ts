import type { Model } from 'mongoose';
import { readInBatches } from '@api/db/by-size';
import { CommentModel } from '@api/db/models/comment';
import { FlagModel } from '@api/db/models/flag';
import { LikeModel } from '@api/db/models/like';
import { NotificationModel } from '@api/db/models/notification';
import { PostModel } from '@api/db/models/post';
import { TokenModel } from '@api/db/models/token';
import type { UserRecord } from '@api/db/models/user';
import { SectionWatchModel, ThreadStateModel } from '@api/db/models/watch';
import { presentUser } from '@api/features/members/presenter';

const WRITING = 'content imageUrl attachments likesCount isDeleted createdAt editedAt';

/** Only the named fields leave the database. The id is kept where it is one that people see. */
async function* asJsonList<T>(
  model: Model<T>,
  filter: object,
  fields: string,
): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const records of readInBatches(model, filter, { fields })) {
    const lines = records.map((record) => {
      const { _id, ...rest } = record as { _id: unknown };
      return `\n    ${JSON.stringify({ ...(typeof _id === 'number' && { id: _id }), ...rest })}`;
    });
    if (lines.length === 0) continue;
    yield separator + lines.join();
    separator = ',';
  }
  yield separator ? '\n  ]' : ']';
}

/** All that the forum holds about a member, as one JSON object, in pieces so that size is no matter. */
export async function* exportAccount(user: UserRecord): AsyncGenerator<string> {
  const userId = user._id;
  const lists = {
    posts: asJsonList(PostModel, { authorId: userId }, `title sectionId answerState ${WRITING}`),
    comments: asJsonList(
      CommentModel,
      { authorId: userId },
      `postId parentId isAccepted ${WRITING}`,
    ),
    likes: asJsonList(LikeModel, { userId }, 'postId commentId createdAt'),
    threads: asJsonList(ThreadStateModel, { userId }, 'postId isWatching readPosition readRanges'),
    watchedSections: asJsonList(SectionWatchModel, { userId }, 'sectionId'),
    notifications: asJsonList(
      NotificationModel,
      { userId },
      'type postId commentId isRead createdAt',
    ),
    flags: asJsonList(FlagModel, { reporterId: userId }, 'postId commentId reason createdAt'),
    tokens: asJsonList(TokenModel, { userId }, 'name lastUsedAt createdAt'),
  };
  yield `{\n  "exportedAt": "${new Date().toISOString()}",\n  "user": ${JSON.stringify(presentUser(user))}`;
  for (const [name, list] of Object.entries(lists)) {
    yield `,\n  "${name}": `;
    yield* list;
  }
  yield '\n}\n';
}
