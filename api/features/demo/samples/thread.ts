import { codeElement } from '@common/html/code';
import { serialize } from '@common/html/tree';
import type { SampleRole } from './members';

interface SampleWriting {
  by: SampleRole;
  html: string;
  likedBy?: SampleRole[];
}

interface SampleReply extends Omit<SampleWriting, 'html'> {
  /** A function where it links to its post. */
  html: string | ((postId: number) => string);
  minutesLater: number;
  isSolution?: boolean;
  /** It answers the reply before it, not the post. */
  answersPrevious?: boolean;
}

export interface SampleThread extends SampleWriting {
  /** The name of one of the first start's subsections. */
  section: string;
  title: string;
  hoursAgo: number;
  isQuestion: boolean;
  isPinned?: boolean;
  /** What `sample_member` has done with it, besides writing and liking. */
  kept?: 'watched' | 'bookmarked';
  tags: string[];
  file?: { name: string; text: () => string };
  replies: SampleReply[];
}

export function code(language: string, text: string): string {
  return serialize([codeElement({ code: text, language })]);
}

export function table(heads: string[], ...rows: string[][]): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
  return `<table><thead>${row('th', heads)}</thead><tbody>${rows.map((cells) => row('td', cells)).join('')}</tbody></table>`;
}
