import { forgetReservedIds } from '@api/db/ids';
import { CounterModel } from '@api/db/models/counter';
import { MODELS } from '@api/db/models/list';
import { heldWriting } from './held-writing';
import { hiddenLinks } from './hidden-links';
import { hiddenRevisions } from './hidden-revisions';
import { OUTSIDERS, type Scene, type WalkerName } from './scene';
import { privateSection, type Planter, type Secret } from './secrets';

/** A new kind of hidden thing joins the walk here. */
export const PLANTERS: Planter[] = [privateSection, hiddenRevisions, hiddenLinks, heldWriting];

/** A forum that lacks some secrets, and the outsiders who must not notice. */
export interface Twin {
  lacks: Planter[];
  outsiders: WalkerName[];
}

/** Outsiders to the same secrets share a twin. */
function findTwins(): Twin[] {
  const twins = new Map<string, Twin>();
  for (const name of OUTSIDERS) {
    const lacks = PLANTERS.filter(({ outsiders }) => outsiders.includes(name));
    const key = lacks.map((planter) => PLANTERS.indexOf(planter)).join();
    twins.set(key, { lacks, outsiders: [...(twins.get(key)?.outsiders ?? []), name] });
  }
  return [...twins.values()];
}

export const TWINS = findTwins();

const IDS_PER_STEP = 1_000;

/** Makes the records of one step get the same ids in every forum, whatever came before it. */
async function levelIds(step: number): Promise<void> {
  const value = (step + 1) * IDS_PER_STEP;
  for (const { collection } of MODELS)
    await CounterModel.updateOne({ _id: collection.name }, { value }, { upsert: true });
  forgetReservedIds();
}

export const levelIdsForStir = (planter: Planter): Promise<void> =>
  levelIds(PLANTERS.length + PLANTERS.indexOf(planter));

export const levelIdsForWalk = (): Promise<void> => levelIds(2 * PLANTERS.length);

/** Plants every secret but those that this forum `lacks`, of which it gets the stand-ins. */
export async function plantAll(scene: Scene, lacks: Planter[] = []): Promise<Map<Planter, Secret>> {
  const planted = new Map<Planter, Secret>();
  for (const [step, planter] of PLANTERS.entries()) {
    await levelIds(step);
    if (lacks.includes(planter)) await planter.standIn?.(scene);
    else planted.set(planter, await planter.plant(scene));
  }
  return planted;
}
