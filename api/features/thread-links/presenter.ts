import type { Heading } from '@common/schemas/thread-links';
import type { PostSummary } from '@api/db/models/post';

export function presentHeading(post: PostSummary): Heading {
  return {
    id: post._id,
    title: post.title,
    sectionId: post.sectionId,
    isQuestion: post.answerState !== 'none',
    hasAcceptedAnswer: post.answerState === 'solved',
    isLocked: post.isLocked,
    isDuplicate: post.duplicateOfId !== null,
  };
}
