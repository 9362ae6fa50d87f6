/** The collections whose records others can belong to, in the order in which `check` takes them. */
export const OWNERS = [
  'advertisements',
  'groups',
  'links',
  'sections',
  'tags',
  'users',
  'posts',
  'comments',
] as const;
export type Owner = (typeof OWNERS)[number];

/** What becomes of a record when its owner goes. */
export type Fate =
  /** It is erased too. */
  | 'erase'
  /** It is erased too, by a background job of its own feature. */
  | 'eraseByJob'
  /** It stays, with the field set to null or the id taken out of the list. */
  | 'clear'
  /** It stays, and never lacks an owner: a member leaves a placeholder, and a section is emptied. */
  | 'keep'
  /** It stays, and may point to nothing. */
  | 'outlive';

export interface Belonging {
  owner: Owner;
  fate: Fate;
  /** One owner can have more of them than a transaction takes. */
  isMany?: boolean;
  /** For a member's records: the list in their export that holds them, and with which fields. */
  exported?: { as: string; fields: string; where?: object };
}

/** By the field that holds the owner's id. */
export type Owners = Record<string, Belonging>;
