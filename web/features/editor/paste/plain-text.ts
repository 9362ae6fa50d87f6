import { codeElement } from '@common/html/code';
import { languageId } from '@common/html/languages';
import { element, isTag, type HtmlElement, type HtmlNode } from '@common/html/tree';
import { instructionListIn } from '@web/features/content/code/detect-instruction-list';
import { isWholeRung, looksLikeLadder } from '@web/features/content/code/detect-ladder';
import { looksLikeDrawnRung, looksLikeLog } from '@web/features/content/code/guess-language';
import { isOnlyFrames } from '@web/features/modbus/find-frames';

const OPENING_FENCE = /^ {0,3}(`{3,}|~{3,})[ \t]*([\w+#-]*)[^`]*$/;
const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)])\s/;
const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 500;

const CODE_LINES = [
  /^(?:\t| {2,})\S|^\s{3,}\S/,
  /[;{}]\s*$|^\s*[)\]]/,
  /:=|[=!]==?\S* |=>|\+=|^\s*[\w$.[\]]+\s*=\s*\S|^\s*[\w$.]+\(.*\)\s*$/,
  /^\s*(?:\/\/|\/\*|\(\*|#!|#include|#define|<[/?!]?[a-zA-Z]|\$ |sudo |[A-Z]:\\.*>|\[[\w .]+\]\s*$)/,
  /^\s*(?:END_[A-Z]+|VAR\w*|IF|ELSIF|ELSE|CASE|SELECT|FROM|WHERE|AND|(?:INNER |LEFT )?JOIN|ORDER BY|GROUP BY)\b/,
  /^\s*(?:import [\w.{*]+|from \S+ import|def \w|class \w|Dim \w|(?:Private |Public )?Sub \w+\(|End (?:Sub|If|Function))/,
  /^\s*(?:if|elif|else|for|while|try|except)\b.*:\s*$|^\s*[A-Z][a-z]+-[A-Z]\w+ -\w/,
];

const QUOTED_OR_COMMENT = /"[^"]*"|(?<!\w)'[^']*'|(?:^|\s)(?:\/\/|\/?\*|\(\*|#|--\s|').*/g;
const SENTENCE_END = /\p{L} \p{L}+[.?!]$|^\p{L}+[.?!]$/u;
const RUN_OF_WORDS = /(?:[\p{L}\d]+,? ){3}\p{L}/u;
/** Words that are keywords in no language that is pasted here. A number's unit counts as one. */
const PLAIN_WORD =
  /\b(?:[Tt]he|I|an|my|our|it|at|but|was|are|has|have|that|should|would|after|still)\s|= ?[\d.]+ ?(?!if |and |or |for |in )[A-Za-z%]+ [a-z]/;

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** Whether a line reads as words, even if it has an `=` or a bracket in it. */
function isSentence(line: string): boolean {
  const bare = line.replace(QUOTED_OR_COMMENT, '').trim();
  // Items of a list in prose end in semicolons too, but have no other sign of code.
  if (/[{}]$|^<.*>$|[=(_].*;$/.test(bare)) return false;
  return SENTENCE_END.test(bare) || (RUN_OF_WORDS.test(bare) && PLAIN_WORD.test(bare));
}

/** Code, a log, rungs or frames. One line counts only if it is a whole rung or Modbus frame. */
export function looksLikeCode(text: string): boolean {
  const lines = linesOf(text)
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_WIDTH));
  const sentences = lines.filter(isSentence);
  const isMostlyProse = sentences.length * 2 > lines.length;
  if (looksLikeDrawnRung(text) && !isMostlyProse) return true;
  if (isOnlyFrames(text)) return true;
  if (lines.length < 2) return isWholeRung(text);
  if (looksLikeLog(text) || looksLikeLadder(text) || instructionListIn(text)) return true;
  const code = lines.filter(
    (line) =>
      !LIST_ITEM.test(line) &&
      !sentences.includes(line) &&
      CODE_LINES.some((sign) => sign.test(line)),
  );
  return code.length * 2 >= lines.length && code.length > sentences.length;
}

export function codeBlock(text: string): HtmlElement {
  return codeElement({ code: text, language: '' });
}

function rowsOf(text: string): string[][] {
  return linesOf(text).map((line) => line.split('\t'));
}

function looksLikeCells(text: string): boolean {
  const rows = rowsOf(text);
  const width = rows[0]?.length ?? 0;
  return rows.length > 1 && width > 1 && rows.every((row) => row.length === width);
}

/** Rows of tab-separated cells, as a spreadsheet copies them. */
export function tableOf(text: string): HtmlElement {
  const toRow = (cells: string[]): HtmlElement =>
    element(
      'tr',
      cells.map((cell) => element('td', [cell])),
    );
  return element('table', rowsOf(text).map(toRow));
}

function paragraphs(text: string): HtmlElement[] {
  return text.split(/\n(?:[ \t]*\n)+/).map((paragraph) => {
    const lines = paragraph.split('\n').flatMap((line) => [element('br'), line]);
    return element('p', lines.slice(1));
  });
}

/** The language after an opening fence ('' for none), or null if the line is no fence. */
export function fenceLanguage(line: string): string | null {
  const match = OPENING_FENCE.exec(line);
  return match && languageId(match[2] ?? '');
}

/** Prose with Markdown fences in it; null if no fence is both opened and closed. */
export function readFenced(text: string): HtmlNode[] | null {
  const nodes: HtmlNode[] = [];
  let lines: string[] = [];
  let opening: string | null = null;

  for (const line of text.split('\n')) {
    const fence = opening && OPENING_FENCE.exec(opening)?.[1];
    if (opening === null && OPENING_FENCE.test(line)) {
      nodes.push(...paragraphs(lines.join('\n')));
      [opening, lines] = [line, []];
    } else if (opening && fence && line.trim().startsWith(fence) && /^[`~]+$/.test(line.trim())) {
      nodes.push(codeElement({ code: lines.join('\n'), language: fenceLanguage(opening) ?? '' }));
      [opening, lines] = [null, []];
    } else lines.push(line);
  }
  if (!nodes.some((node) => isTag(node, 'pre'))) return null;
  return [...nodes, ...paragraphs((opening === null ? lines : [opening, ...lines]).join('\n'))];
}

export function readPlainText(text: string): HtmlNode[] {
  if (looksLikeCode(text)) return [codeBlock(text)];
  if (looksLikeCells(text)) return [tableOf(text)];
  // Prose would lose tabs and runs of spaces, so lines that are laid out with them stay as they are.
  const isLaidOut = linesOf(text).filter((line) => /\t|\S {3,}\S/.test(line)).length > 1;
  return isLaidOut ? [codeBlock(text)] : paragraphs(text);
}
