import { Command } from 'commander';
import { verifyManifest } from '@api/features/backup/read-archive';
import { restoreBackup } from '@api/features/backup/restore-backup';
import { withProgress } from '../progress';
import { withStoredDatabase } from '../with-database';

export const restoreCommand = new Command('restore')
  .description('fill a stopped forum that has no posts or users from a backup')
  .argument('<file>', 'a file that "setpoint backup" wrote')
  .action(async (file: string) => {
    // Checked first, so that a mistyped file name does not leave a new database behind.
    await verifyManifest(file);
    const { records, files } = await withStoredDatabase(
      () => withProgress('Records and files', (advance) => restoreBackup(file, advance)),
      'anything',
    );
    console.log(`Restored ${file} (records: ${records}, files: ${files}).`);
  });
