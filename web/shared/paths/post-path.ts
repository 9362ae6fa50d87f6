export { postPath, replyAnchor } from '@common/paths';

export function replyIdIn(hash: string): number | null {
  const id = /^#reply-(\d{1,15})$/.exec(hash)?.[1];
  return id ? Number(id) : null;
}
