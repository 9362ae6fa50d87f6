import { Schema } from 'mongoose';
import type { LiveEvent, PostRoom, Room } from '@common/live/events';
import { defineModel, expiresBy, field } from './define';

export type Audience = Room | `member:${number}` | 'staff' | 'everyone';

export type Topic =
  /** The site's and the admin's totals. */
  | 'stats'
  /** The section tree, with its post counts. */
  | 'sections'
  /** Which sections there are, and who reads them. Every socket's sight is worked out again. */
  | 'readers'
  /** How many posts the tags have. */
  | 'tag-counts'
  /** How the tags are spelled. */
  | 'tag-names'

  /** What threads are about, which decides the related ones. */
  | 'subjects'
  /** The threads that have this term in their title or tags. */
  | `subject:${string}`
  /** What is cached of a thread, after a change that has no event of its own. */
  | PostRoom
  /** A reply's count of likes, by the ids of its post and of itself. */
  | `likes:${number}:${number}`
  /** Which replies of a thread are held. */
  | `held:${number}`
  /** How many replies members have, and which. */
  | 'reply-counts'
  /** A member's solutions. */
  | `solutions:${number}`
  /** Who has solved most. */
  | 'solvers'
  /** The admin's totals alone. */
  | 'admin-stats'
  /** What admins have chosen for the forum. */
  | 'settings'
  /** The ads that are running. */
  | 'ads'
  /** Which members there are. */
  | 'members'

  /** A member's count of unread notifications. */
  | `unread:${number}`
  /** A member's sessions or rights: their sockets are checked again. */
  | `access:${number}`
  /** Work is waiting for the background job of this name. */
  | `job:${string}`;

/** Limits a change to those who can read a section. */
export interface About {
  sectionId: number;
  /** And to those who can read this one too. */
  andSectionId?: number;
  /** And to those who cannot read this one. */
  unlessSectionId?: number;
}

export type Change = (({ to: Audience } & LiveEvent) | { topic: Topic }) & { about?: About };

export interface EventRecord {
  changes: Change[];
  createdAt: Date;
}

export const EventModel = defineModel<EventRecord>(
  'events',
  { changes: Schema.Types.Mixed, createdAt: field.date },
  [expiresBy('createdAt', 60 * 60)],
);
