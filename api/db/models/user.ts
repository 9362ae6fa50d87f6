import type { Role } from '@common/abilities';
import type { DigestChoice } from '@common/digest';
import type { MailType } from '@common/schemas/notifications';
import { defineModel, field, uniqueWhereSet } from './define';

export interface UserRecord {
  _id: number;
  username: string;
  /** `foldName(username)`. */
  usernameKey: string;
  usernameChangeCount: number;
  email: string | null;
  emailKey: string | null;
  isEmailVerified: boolean;
  /** The kinds of notification that are mailed when they stay unread. */
  mailTypes: MailType[];
  digest: DigestChoice;
  /** The next digest tells of what came after this, and is due a day or a week after it. */
  digestedAt: Date | null;
  passwordHash: string | null;
  /** The key of their authenticator app, in base32. Null without two-step sign-in. */
  totpKey: string | null;
  /** The time step of the last code that was used. Only a later one counts. */
  totpStep: number;
  /** Of the recovery codes that are not yet used. */
  recoveryDigests: string[];
  /** The issuer and subject of an account at a sign-in provider. */
  providerKey: string | null;
  /** Only sessions of this number count, so a sign-in that races their ending is void too. */
  sessionEpoch: number;
  /** Raised by a transaction that depends on this record, to conflict with one that changes it. */
  lockCount: number;
  firstName: string | null;
  lastName: string | null;
  title: string | null;
  selfAppointedTitle: string | null;
  location: string | null;
  experience: string | null;
  bio: string | null;
  expertise: string | null;
  profileImageUrl: string | null;
  isAdmin: boolean;
  /** Never together with `isAdmin`. */
  isModerator: boolean;
  groupIds: number[];
  /** Kept here, since every list that they ask for leaves these out. A section includes its subsections. */
  mutedSectionIds: number[];
  mutedPostIds: number[];
  /** When they last marked everything as read. */
  caughtUpAt?: Date;
  /** No newcomer any more. Staff and members of a group count as established without it. */
  isEstablished: boolean;
  /** It stays set for a few seconds after `bannedUntil`, so ask `banOf` before refusing anyone. */
  isBanned: boolean;
  banReason: string | null;
  bannedUntil: Date | null;
  /** The account is gone; this record stays as the placeholder author of what it wrote. */
  isDeleted: boolean;
  /** Set for an imported author, whom nobody can sign in as. */
  importKey: string | null;
  /** Null if the forum had no terms when they signed up. */
  termsAcceptedAt: Date | null;
  /** The cluster time of their last write. No cache that is older than this may serve them. */
  wroteAt: number;
  createdAt: Date;
}

const DEFAULT_MAIL_TYPES: MailType[] = [
  'comment_reply',
  'mention',
  'solution_accepted',
  'new_post',
  'from_staff',
  'for_staff',
];

/** The filter for members who may sign in. */
export const ACTIVE = { isBanned: false, isDeleted: false } as const;

export const NO_TWO_STEP = { totpKey: null, totpStep: 0, recoveryDigests: [] };

export const UserModel = defineModel<UserRecord>(
  'users',
  {
    _id: field.number,
    username: field.text,
    usernameKey: field.text,
    usernameChangeCount: field.count,
    email: field.textOrNull,
    emailKey: field.textOrNull,
    isEmailVerified: field.flag,
    mailTypes: { type: [String], default: DEFAULT_MAIL_TYPES },
    digest: { type: String, default: 'off' },
    digestedAt: field.dateOrNull,
    passwordHash: field.textOrNull,
    totpKey: field.textOrNull,
    totpStep: field.count,
    recoveryDigests: [String],
    providerKey: field.textOrNull,
    sessionEpoch: field.count,
    lockCount: field.count,
    firstName: field.textOrNull,
    lastName: field.textOrNull,
    title: field.textOrNull,
    selfAppointedTitle: field.textOrNull,
    location: field.textOrNull,
    experience: field.textOrNull,
    bio: field.textOrNull,
    expertise: field.textOrNull,
    profileImageUrl: field.textOrNull,
    isAdmin: field.flag,
    isModerator: field.flag,
    groupIds: [Number],
    mutedSectionIds: [Number],
    mutedPostIds: [Number],
    caughtUpAt: Date,
    isEstablished: field.flag,
    isBanned: field.flag,
    banReason: field.textOrNull,
    bannedUntil: field.dateOrNull,
    isDeleted: field.flag,
    importKey: field.textOrNull,
    termsAcceptedAt: field.dateOrNull,
    wroteAt: field.count,
    createdAt: field.now,
  },
  [
    [{ usernameKey: 1 }, { unique: true }],
    uniqueWhereSet('emailKey'),
    uniqueWhereSet('providerKey'),
    uniqueWhereSet('importKey'),
    [{ isDeleted: 1, isAdmin: 1 }],
    [{ isModerator: 1 }, { partialFilterExpression: { isModerator: true } }],
    [{ groupIds: 1 }],
    [{ mutedSectionIds: 1 }],
    [{ mutedPostIds: 1 }],
    [{ bannedUntil: 1 }],
    [{ digest: 1, digestedAt: 1 }],
    // Search finds authors by these, whatever the case and accents.
    [{ username: 1 }, { collation: { locale: 'en', strength: 1 } }],
    [{ firstName: 1 }, { collation: { locale: 'en', strength: 1 } }],
    [{ lastName: 1 }, { collation: { locale: 'en', strength: 1 } }],
  ],
  {
    groupIds: { owner: 'groups', fate: 'clear', isMany: true },
    mutedSectionIds: { owner: 'sections', fate: 'clear' },
    mutedPostIds: { owner: 'posts', fate: 'clear', isMany: true },
  },
);

export function isNewcomer(user: UserRecord): boolean {
  const { isEstablished, groupIds, importKey } = user;
  return !isEstablished && groupIds.length === 0 && roleOf(user) === 'member' && !importKey;
}

export function roleOf({
  isAdmin,
  isModerator,
}: Pick<UserRecord, 'isAdmin' | 'isModerator'>): Role {
  if (isAdmin) return 'admin';
  return isModerator ? 'moderator' : 'member';
}
