import { Command } from 'commander';
import { plural } from '@common/numbers';
import { checkForum } from '@api/features/check/actions';
import { startProgress, type Progress } from '../progress';
import { withDatabase } from '../with-database';

async function check({ repair = false }: { repair?: boolean }): Promise<void> {
  let step: { label: string; progress: Progress } | undefined;
  const onProgress = (label: string, count: number): void => {
    if (step?.label !== label) {
      step?.progress.finish();
      step = { label, progress: startProgress(label) };
    }
    step.progress.advance(count);
  };
  const found = await withDatabase(() => checkForum({ repair, onProgress, onFault: console.log }));
  step?.progress.finish();

  const faults = plural(found, 'fault');
  if (found === 0) console.log('Every count and reference is right.');
  else if (repair) console.log(`Repaired ${faults}.`);
  else throw new Error(`Found ${faults}. Mend with: setpoint check --repair`);
}

export const checkCommand = new Command('check')
  .description('compare every stored count and reference with the records themselves')
  .option('--repair', 'mend what is wrong')
  .action(check);
