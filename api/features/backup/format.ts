// A backup is a gzipped tar file, so ordinary tools can look inside it:
//
//   setpoint-backup.json        the manifest
//   database/NAME/N.bson        a run of one collection's records, in the form that mongodump writes
//   uploads/KEY                 a stored file
//   end                         proof that nothing was cut off

export const ARCHIVE_VERSION = 1;

export const MANIFEST_ENTRY = 'setpoint-backup.json';
export const END_ENTRY = 'end';
export const RECORDS_ENTRY = /^database\/([a-z][\w-]*)\/\d+\.bson$/i;
export const UPLOADS_PREFIX = 'uploads/';

/** A collection is split into files. Each ends with the record that takes it past this size. */
export const RUN_BYTES = 4 * 2 ** 20;
/** Entries other than uploads are read into memory. MongoDB keeps a record to about 16 MiB. */
export const LARGEST_ENTRY_BYTES = RUN_BYTES + 17 * 2 ** 20;

export interface Manifest {
  /** The version of this layout. */
  archiveVersion: number;
  /** How many migrations the records have been through. */
  databaseVersion: number;
  createdAt: string;
}

export interface Totals {
  records: number;
  files: number;
}

/** Called after each batch of records and each file. */
export type OnProgress = (count: number) => void;
