import { cutText } from '@common/html/code-preview';
import { htmlToText } from '@api/content/text';
import type { CommentRecord } from '@api/db/models/comment';
import type { WritingRecord } from '@api/db/models/writing';
import { absolute } from './description';
import type { Thread } from './queries';

const TEXT_LENGTH = 5_000;

/** A question is a schema.org `QAPage`; any other post is a `DiscussionForumPosting`. */
export function describeThread({ post, replies, tags, authorOf }: Thread): object {
  const url = absolute(`/posts/${post._id}`);
  const writing = (record: WritingRecord): object => ({
    text: cutText(htmlToText(record.content), TEXT_LENGTH),
    author: {
      '@type': 'Person',
      name: authorOf(record.authorId).username,
      url: absolute(`/users/${record.authorId}`),
    },
    datePublished: record.createdAt,
    dateModified: record.editedAt ?? undefined,
    upvoteCount: record.likesCount,
    license: record.credit?.licenceUrl ?? undefined,
  });
  const replyAs = (type: string) => (reply: CommentRecord) => ({
    '@type': type,
    url: `${url}#reply-${reply._id}`,
    ...writing(reply),
  });
  const common = { url, ...writing(post), keywords: tags };

  if (post.answerState === 'none') {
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
