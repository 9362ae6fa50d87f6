import { Command } from 'commander';
import { writeBackup } from '@api/features/backup/write-backup';
import { withProgress } from '../progress';
import { withStoredDatabase } from '../with-database';

export const backupCommand = new Command('backup')
  .description('write the database and the uploads to one file; the forum may keep running')
  .argument('<file>', 'where to write it, such as forum.tar.gz')
  .action(async (file: string) => {
    const { records, files } = await withStoredDatabase(() =>
      withProgress('Records and files', (advance) => writeBackup(file, advance)),
    );
    console.log(`Wrote ${file} (records: ${records}, files: ${files}).`);
  });
