import { element, serialize, type HtmlElement } from '@common/html/tree';
import type { PageName } from '@common/pages';
import type { SiteConfig } from '@common/schemas/site';
import {
  BookOpen,
  CircleCheck,
  Flag,
  Handshake,
  HardHat,
  KeyRound,
  Lightbulb,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { Point } from './point-cards';

export const ABOUT = {
  lead: 'Much of what keeps a plant running is in no manual. It is learned at a panel on a night shift, and it leaves when that engineer does. This forum is a place to write it down.',
  mission:
    'To help the people who build and run SCADA systems and historians solve problems together, whatever the vendor, and to keep each answer where the next engineer can find it.',
  heading: 'How we work here',
  points: [
    {
      icon: CircleCheck,
      title: 'Close the loop',
      text: 'Give the version, the exact message and what you have tried. When a reply fixes it, mark it as the solution for whoever meets that fault next.',
    },
    {
      icon: KeyRound,
      title: 'Keep the plant private',
      text: 'Take passwords, public addresses and customers’ names out of logic and screenshots. If one slips through, an admin can erase it for good.',
    },
    {
      icon: HardHat,
      title: 'Safety stays with you',
      text: 'Nobody here can see your process. Test advice offline, follow your site’s change procedure, and never bypass an interlock on a stranger’s word.',
    },
  ] satisfies Point[],
};

export const CONTACT = {
  responseTime: 'We answer within 24-48 hours.',
  urgent: 'Put URGENT in the subject line.',
  heading: 'What we can help with',
  points: [
    {
      icon: Wrench,
      title: 'Technical support',
      text: 'A page that will not load, an upload that fails, or a plant proxy that gets in the way.',
    },
    {
      icon: UserRound,
      title: 'Account questions',
      text: 'Signing in, a lost password, or the data that the forum holds about you.',
    },
    {
      icon: BookOpen,
      title: 'Forum usage',
      text: 'Where a question belongs, and how to post code, rungs and files.',
    },
    {
      icon: Flag,
      title: 'Moderation concerns',
      text: 'Spam, abuse, something confidential, or a decision that you disagree with.',
    },
    {
      icon: Handshake,
      title: 'Partnerships',
      text: 'Advertising here, or a section for a product that has none yet.',
    },
    {
      icon: Lightbulb,
      title: 'Feedback',
      text: 'What works, what gets in your way, and what you would add.',
    },
  ] satisfies Point[],
};

const block = (tag: string, text: string): HtmlElement => element(tag, [text]);

function labelled(label: string, text: string): HtmlElement {
  return element('p', [block('strong', `${label}:`), ` ${text}`]);
}

function section({ heading, points }: { heading: string; points: Point[] }): HtmlElement[] {
  return [block('h2', heading), ...points.map(({ title, text }) => labelled(title, text))];
}

/** A built-in page as text for the editor, so that an admin need not start from nothing. */
export function builtInHtml(name: PageName, { contactEmail }: SiteConfig): string {
  if (name === 'about') {
    return serialize([
      block('p', ABOUT.lead),
      labelled('Our mission', ABOUT.mission),
      ...section(ABOUT),
    ]);
  }
  if (name !== 'contact') return '';
  return serialize([
    ...(contactEmail ? [labelled('E-mail support', contactEmail)] : []),
    labelled('Response time', CONTACT.responseTime),
    labelled('If it cannot wait', CONTACT.urgent),
    ...section(CONTACT),
  ]);
}
