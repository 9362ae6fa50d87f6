import { PostModel, type PostSummary } from '@api/db/models/post';
import { WITHOUT_CONTENT } from '@api/db/models/writing';
import { notFound } from '@api/system/http-errors';

export async function loadPostSummary(id: number): Promise<PostSummary> {
  const post = await PostModel.findOne({ _id: id, isDeleted: false }, WITHOUT_CONTENT).lean();
  if (!post) throw notFound('Post');
  return post;
}
