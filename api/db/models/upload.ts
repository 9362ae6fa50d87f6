import { defineModel, expiresBy, field } from './define';

/** Something that shows a file. `postId` is the thread, for a post or a reply. */
export interface Holder {
  kind: 'post' | 'reply' | 'avatar' | 'ad' | 'logo' | 'page';
  id: number;
  postId: number | null;
  /** It is earlier versions of that text which show the file. */
  isEarlier?: boolean;
}

/** A file that has been checked. Its bytes never change. */
export interface UploadRecord {
  /** Random: it names the file in its address and in the store. */
  _id: string;
  uploaderId: number;
  name: string;
  size: number;
  contentType: string;
  /** Set for images alone. */
  width: number | null;
  height: number | null;
  holders: Holder[];
  /** Texts that showed it before an edit. Erasing one of them does not wait for `sweepAt`. */
  formerHolders?: Holder[];
  /** While nothing holds the file, others than its uploader can read it until then. */
  sharedUntil: Date | null;
  /** If nothing holds the file by then, it is erased. */
  sweepAt: Date | null;
  /** The bytes are being removed, and nothing can claim them any more. */
  isErased: boolean;
  createdAt: Date;
}

const holderFields = {
  _id: false,
  kind: field.text,
  id: field.number,
  postId: field.numberOrNull,
  isEarlier: Boolean,
};

export const UploadModel = defineModel<UploadRecord>(
  'uploads',
  {
    _id: field.text,
    uploaderId: field.number,
    name: field.text,
    size: field.number,
    contentType: field.text,
    width: field.numberOrNull,
    height: field.numberOrNull,
    holders: [holderFields],
    formerHolders: [holderFields],
    sharedUntil: field.dateOrNull,
    sweepAt: field.dateOrNull,
    isErased: field.flag,
    createdAt: field.now,
  },
  [[{ 'holders.id': 1, 'holders.kind': 1 }], [{ 'holders.postId': 1 }], [{ sweepAt: 1 }]],
  {
    uploaderId: { owner: 'users', fate: 'keep' },
  },
);

/** Permission to upload one file. */
export interface UploadTicketRecord {
  /** Random and secret: whoever knows it can send the file, as with a presigned address. */
  _id: string;
  uploaderId: number;
  name: string | null;
  /** What the file became when it was checked. */
  uploadId: string | null;
  createdAt: Date;
}

/** How long a file that was sent waits to be checked. */
export const TICKET_SECONDS = 2 * 60 * 60;

export const UploadTicketModel = defineModel<UploadTicketRecord>(
  'uploadTickets',
  {
    _id: field.text,
    uploaderId: field.number,
    name: field.textOrNull,
    uploadId: field.textOrNull,
    createdAt: field.now,
  },
  [expiresBy('createdAt', TICKET_SECONDS)],
  {
    uploaderId: { owner: 'users', fate: 'outlive' },
  },
);
