import { described } from '../described';
import { all, first, type XmlElement } from '../xml';

/** A property of a block, network, type or tag, or '' if the export leaves it out. */
export function property(owner: XmlElement, name: string): string {
  return first(owner, `AttributeList/${name}`)?.text.trim() ?? '';
}

/** An object's title or comment, in the first language that has one. */
export function translated(owner: XmlElement, kind: 'Title' | 'Comment'): string | undefined {
  const texts = all(owner, 'ObjectList/MultilingualText').find(
    ({ attributes }) => attributes.CompositionName === kind,
  );
  return firstText(all(texts, 'ObjectList/MultilingualTextItem/AttributeList/Text'));
}

export function descriptionOf(owner: XmlElement): { description?: string } {
  return described(translated(owner, 'Title'), translated(owner, 'Comment'));
}

export function firstText(elements: XmlElement[]): string | undefined {
  return elements.map(({ text }) => text.trim()).find(Boolean);
}

/** XML Schema has two ways to write true, and Siemens' own examples add a capital. */
export function isTrue(value: string | undefined): boolean {
  return /^(?:true|1)$/i.test(value?.trim() ?? '');
}
