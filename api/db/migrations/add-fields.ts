import { collection } from './collection';

/** Gives each field its value in the records that lack it. */
export async function addFields(name: string, fields: Record<string, unknown>): Promise<void> {
  for (const [field, value] of Object.entries(fields)) {
    await collection(name).updateMany(
      { [field]: { $exists: false } },
      { $set: { [field]: value } },
    );
  }
}
