import { expect, it } from 'vitest';
import { findAll } from '@common/html/tree';
import { readClipboard } from '../paste/read-clipboard';
import { uploadInlineImages } from './paste';

it('goes on past a pasted picture whose data is cut short', () => {
  const [broken, whole] = ['data:image/png;base64,AAAAA', 'data:image/png;base64,AAAA'];
  const { nodes } = readClipboard(`<p><img src="${broken}"><img src="${whole}"></p>`, '');
  uploadInlineImages(nodes, { add: ({ size }) => `blob:${size}` });
  expect(findAll(nodes, 'img').map(({ attributes }) => attributes.src)).toEqual([broken, 'blob:3']);
});
