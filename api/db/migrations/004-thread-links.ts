import { findLinkedPostIds } from '@common/html/thread-links';
import { config } from '@api/config/config';
import { collection } from './collection';

/** Notes the links to other threads in what was written before they were noted. */
export async function noteThreadLinks(name: string): Promise<void> {
  const writings = collection<{ _id: number; content: string }>(name);
  const linking = writings.find({ content: /\/posts\/\d/ }, { projection: { content: 1 } });
  for await (const { _id, content } of linking) {
    const linkedPostIds = findLinkedPostIds(content, config().publicUrl);
    if (linkedPostIds.length > 0) await writings.updateOne({ _id }, { $set: { linkedPostIds } });
  }
}
