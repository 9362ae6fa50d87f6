import { defineModel, field, uniqueWhereSet } from './define';

export interface UserRecord {
  _id: number;
  username: string;
  /** `foldName(username)`. */
  usernameKey: string;
  usernameChangeCount: number;
  email: string | null;
  emailKey: string | null;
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
  isBanned: boolean;
  /** The account is gone; this record stays as the placeholder author of what it wrote. */
  isDeleted: boolean;
  /** Set for an imported author, whom nobody can sign in as. */
  importKey: string | null;
  /** The cluster time of their last write. No cache that is older than this may serve them. */
  wroteAt: number;
  createdAt: Date;
}

export const UserModel = defineModel<UserRecord>(
  'users',
  {
    _id: field.number,
    username: field.text,
    usernameKey: field.text,
    usernameChangeCount: field.count,
    email: field.textOrNull,
    emailKey: field.textOrNull,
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
    isBanned: field.flag,
    isDeleted: field.flag,
    importKey: field.textOrNull,
    wroteAt: field.count,
    createdAt: field.now,
  },
  [
    [{ usernameKey: 1 }, { unique: true }],
    uniqueWhereSet('emailKey'),
    uniqueWhereSet('importKey'),
    [{ isDeleted: 1, isAdmin: 1 }],
  ],
);
