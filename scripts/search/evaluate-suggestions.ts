// How often was a question that a member went on to answer among the five suggested to them?
//   npm run evaluate:suggestions -- DUMP_FOLDER
// The dump's history is replayed, and each ranking sees only what was written before that answer.
import { DAY_MS } from '@common/durations';
import {
  date,
  integer,
  optionalInteger,
  optionalText,
  readRows,
  requiredText,
} from '@api/features/import/stackexchange/rows';
import { rankQuestions, type Question } from '@api/features/suggestions/rank';
import { toLabel } from '@api/features/suggestions/terms';

interface Answer {
  id: number;
  questionId: number;
  authorId?: number;
  createdAt: Date;
}

interface Asked extends Question {
  authorId?: number;
  acceptedId?: number;
}

interface Trial {
  isOld: boolean;
  hasReason: boolean;
  /** For each method, 1 if the answered question was among its first five. */
  hits: Record<(typeof METHODS)[number], number>;
}

const METHODS = ['newest', 'suggested', 'by chance', 'by fit alone'] as const;
const TOP = 5;

async function readDump(folder: string): Promise<{ questions: Asked[]; answers: Answer[] }> {
  const [questions, answers]: [Asked[], Answer[]] = [[], []];
  const tagIds = new Map<string, number>();
  const idOf = (tag: string): number => tagIds.get(tag) ?? tagIds.set(tag, tagIds.size).size - 1;
  for await (const row of readRows(folder, 'Posts')) {
    const authorId = optionalInteger(row, 'OwnerUserId');
    const written = { id: integer(row, 'Id'), authorId, createdAt: date(row, 'CreationDate') };
    const type = integer(row, 'PostTypeId');
    if (type === 2) answers.push({ ...written, questionId: integer(row, 'ParentId') });
    if (type !== 1) continue;
    const tags = optionalText(row, 'Tags')?.match(/[^<>|]+/g) ?? [];
    questions.push({
      ...written,
      title: toLabel(requiredText(row, 'Title')),
      tags: tags.map((name) => ({ id: idOf(name), ...toLabel(name) })),
      sections: [],
      repliesCount: 0,
      acceptedId: optionalInteger(row, 'AcceptedAnswerId'),
    });
  }
  return { questions, answers };
}

/** Null for a member's first answer, and for one to a question that could not have been suggested. */
async function replay(
  answer: Answer,
  questions: Asked[],
  answers: Answer[],
): Promise<Trial | null> {
  const { authorId, createdAt: now, questionId } = answer;
  const before = answers.filter(({ createdAt }) => createdAt < now);
  const threads = questions
    .filter((question) => question.createdAt < now && question.authorId !== authorId)
    .map((question) => {
      const replies = before.filter((reply) => reply.questionId === question.id);
      const solution = replies.find(({ id }) => id === question.acceptedId);
      return {
        ...question,
        repliesCount: replies.length,
        isOpen: !solution,
        isSolved: solution?.authorId === authorId,
        isReplied: replies.some((reply) => reply.authorId === authorId),
      };
    });
  const answered = threads.filter(({ isReplied }) => isReplied);
  const open = threads.filter(({ isOpen, isReplied }) => isOpen && !isReplied);
  const wanted = open.find(({ id }) => id === questionId);
  if (authorId === undefined || answered.length === 0 || !wanted) return null;

  const isWanted = ({ id }: { id: number }): boolean => id === questionId;
  const hit = (list: { id: number }[]): number => Number(list.slice(0, TOP).some(isWanted));
  const interests = { answered, watchedTagIds: [], expertise: '' };
  const suggested = await rankQuestions(open, interests, now);
  const equallyUrgent = open.map((question) => ({ ...question, createdAt: now, repliesCount: 0 }));
  return {
    isOld: now.getTime() - wanted.createdAt.getTime() > DAY_MS,
    hasReason: suggested.some(isWanted),
    hits: {
      newest: hit(open.toSorted((a, b) => b.createdAt.getTime() - a.createdAt.getTime())),
      suggested: hit(suggested),
      'by chance': Math.min(1, TOP / open.length),
      'by fit alone': hit(await rankQuestions(equallyUrgent, interests, now)),
    },
  };
}

function report(name: string, trials: Trial[]): void {
  const shares = METHODS.map((method) => {
    const hits = trials.reduce((sum, trial) => sum + trial.hits[method], 0);
    return `${method} ${(hits / trials.length).toFixed(2)}`;
  });
  console.log(`${name} (${trials.length}): ${shares.join(', ')}`);
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of a Stack Exchange dump.');

const { questions, answers } = await readDump(folder);
const replayed = await Promise.all(answers.map((answer) => replay(answer, questions, answers)));
const trials = replayed.filter((trial) => trial !== null);
report('All answers', trials);
report(
  'To questions over a day old',
  trials.filter(({ isOld }) => isOld),
);
report(
  'To questions like one answered before',
  trials.filter(({ hasReason }) => hasReason),
);
