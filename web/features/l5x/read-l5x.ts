import type { OperandLabels } from '@web/features/ladder/figure';

export interface RungText {
  number: string;
  text: string;
  comment: string;
}

export type Routine = {
  /** The program or Add-On Instruction that holds it. */
  owner: string;
  name: string;
} & (
  | { kind: 'ladder'; rungs: RungText[] }
  | { kind: 'text'; code: string }
  | { kind: 'unreadable'; language: string }
);

export interface L5xExport {
  /** Such as "Line4 · 1756-L85E · version 36.00". */
  summary: string;
  routines: Routine[];
  operandLabels: OperandLabels;
}

const LANGUAGES = new Map([
  ['FBD', 'Function Block Diagram'],
  ['SFC', 'Sequential Function Chart'],
]);

/** Reads the logic in a Studio 5000 export. Throws an error that says why, if it is none. */
export function readL5x(xml: string): L5xExport {
  // Studio 5000 writes no XML entities, and they can make a small file expand without end.
  if (xml.includes('<!ENTITY')) throw new Error('It declares XML entities, which no export does.');
  const document = new DOMParser().parseFromString(xml.replace(/^\uFEFF/, ''), 'application/xml');
  if (document.querySelector('parsererror')) throw new Error('It is not XML, or it is cut off.');
  const root = document.documentElement;
  if (root.tagName !== 'RSLogix5000Content') throw new Error('It is not a Studio 5000 export.');

  const revision = root.getAttribute('SoftwareRevision');
  const controller = root.querySelector('Controller');
  const facts = [
    controller?.getAttribute('Name'),
    controller?.getAttribute('ProcessorType'),
    revision && `version ${revision}`,
  ];
  return {
    summary: facts.filter(Boolean).join(' · '),
    routines: [...root.querySelectorAll('Routine, EncodedData')].flatMap(readRoutine),
    operandLabels: new Map([...root.querySelectorAll('AddOnInstructionDefinition')].map(readAddOn)),
  };
}

function readRoutine(element: Element): Routine[] {
  // An export also lists routines that it only calls, without their logic. They are skipped.
  if (element.getAttribute('Use') === 'Reference') return [];
  const holder = element.closest('Program, AddOnInstructionDefinition');
  const place = { owner: holder ? nameOf(holder) : 'Add-On Instructions', name: nameOf(element) };
  if (element.tagName === 'EncodedData') {
    return [{ ...place, kind: 'unreadable', language: 'Protected logic' }];
  }

  // The routine around exported rungs has no type.
  const type = element.getAttribute('Type') ?? 'RLL';
  if (type === 'RLL') {
    return [
      { ...place, kind: 'ladder', rungs: [...element.querySelectorAll('Rung')].map(readRung) },
    ];
  }
  if (type === 'ST') {
    // With online edits pending there are several versions; the first is the one that runs.
    const lines = element.querySelector('STContent')?.querySelectorAll('Line') ?? [];
    return [{ ...place, kind: 'text', code: [...lines].map(textOf).join('\n') }];
  }
  return [{ ...place, kind: 'unreadable', language: LANGUAGES.get(type) ?? type }];
}

function readRung(rung: Element, index: number): RungText {
  const comment = rung.querySelector('LocalizedComment') ?? rung.querySelector('Comment');
  return {
    number: rung.getAttribute('Number') ?? String(index),
    text: textOf(rung.querySelector('Text')),
    comment: textOf(comment).trim(),
  };
}

/** A call passes the instance, then each required parameter. */
function readAddOn(definition: Element): [string, string[]] {
  const required = [...definition.querySelectorAll('Parameter[Required="true"]')];
  return [nameOf(definition), [nameOf(definition), ...required.map(nameOf)]];
}

function nameOf(element: Element): string {
  return element.getAttribute('Name') ?? 'Unnamed';
}

/** The line breaks around a CDATA section are the file's layout, not part of the text. */
function textOf(element: Element | null): string {
  if (!element) return '';
  const sections = [...element.childNodes].filter(
    (node) => node.nodeType === Node.CDATA_SECTION_NODE,
  );
  if (sections.length === 0) return element.textContent.trim();
  return sections.map((section) => section.nodeValue).join('');
}
