import { expect, it } from 'vitest';
import { REFERENCES } from './belongings';
import { MODELS } from './models/list';

/** These hold an id, but name no owner. */
const NOT_OWNERS = [
  // How far a job has come.
  'fanouts.afterUserId',
  'searchindex.beforeId',
  // Checked as the mail is sent.
  'outbox.notificationIds',
  // A post's own reply. Deleting that reply reopens the question.
  'posts.acceptedCommentId',
  // A ticket expires by itself.
  'uploadTickets.uploadId',
];

it('every field that holds an id declares its owner', () => {
  const declared = REFERENCES.map(({ model, field }) => `${model.modelName}.${field}`);
  const idFields = MODELS.flatMap(({ modelName, schema }) =>
    Object.keys(schema.paths)
      .filter((path) => /Ids?$/.test(path))
      .map((path) => `${modelName}.${path}`),
  );
  expect(idFields.filter((name) => !declared.includes(name)).sort()).toEqual(NOT_OWNERS.toSorted());
});

it('every declaration and every exported field is one that its model has', () => {
  for (const { model, field, exported } of REFERENCES) {
    const named = [field.split('.')[0], ...(exported?.fields.split(' ') ?? [])];
    expect(Object.keys(model.schema.paths)).toEqual(expect.arrayContaining(named));
  }
});
