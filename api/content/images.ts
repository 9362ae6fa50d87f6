import { findAll } from '@common/html/tree';
import { parseHtml } from './parse';

/** The address of each image, once, in reading order. */
export function findImageSources(clean: string): string[] {
  const images = findAll(parseHtml(clean), 'img');
  return [...new Set(images.flatMap((image) => image.attributes.src ?? []))];
}
