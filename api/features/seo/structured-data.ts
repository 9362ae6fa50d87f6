import type { CommentRecord } from '@api/db/models/comment';
import type { WritingRecord } from '@api/db/models/writing';
import { absolute } from './description';
import type { ThreadPage } from './queries';

/** A question is a schema.org `QAPage`; any other post is a `DiscussionForumPosting`. */
export function describeThread({ post, replies, tags, authorOf, openingOf }: ThreadPage): object {
  const url = absolute(`/posts/${post._id}`);
  const isQuestion = post.answerState !== 'none';
  // Only questions, answers and comments have `upvoteCount`; a posting has counted interactions.
  const likes = ({ likesCount }: WritingRecord): object =>
    isQuestion
      ? { upvoteCount: likesCount }
      : {
          interactionStatistic: {
            '@type': 'InteractionCounter',
            interactionType: 'https://schema.org/LikeAction',
            userInteractionCount: likesCount,
          },
        };
  const writing = (record: WritingRecord, commentId: number | null): object => ({
    text: openingOf(commentId),
    author: {
      '@type': 'Person',
      name: authorOf(record.authorId).username,
      url: absolute(`/users/${record.authorId}`),
    },
    datePublished: record.createdAt,
    dateModified: record.editedAt ?? undefined,
    ...likes(record),
    license: record.credit?.licenceUrl ?? undefined,
  });
  const replyAs = (type: string) => (reply: CommentRecord) => ({
    '@type': type,
    url: `${url}#reply-${reply._id}`,
    ...writing(reply, reply._id),
  });
  const common = { url, ...writing(post, null), keywords: tags };

  if (!isQuestion) {
    return {
      '@type': 'DiscussionForumPosting',
      headline: post.title,
      ...common,
      commentCount: post.repliesCount,
      comment: replies.map(replyAs('Comment')),
    };
  }
  return {
    '@type': 'QAPage',
    mainEntity: {
      '@type': 'Question',
      name: post.title,
      ...common,
      answerCount: post.repliesCount,
      acceptedAnswer: replies.filter((reply) => reply.isAccepted).map(replyAs('Answer'))[0],
      suggestedAnswer: replies.filter((reply) => !reply.isAccepted).map(replyAs('Answer')),
    },
  };
}
