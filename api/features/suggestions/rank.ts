import { DAY_MS } from '@common/durations';
import type { Reason } from '@common/schemas/suggestions';
import { inSlices } from '@api/system/slices';
import { likenessTo, type Alike } from './likeness';
import { toLabel, type Label, type Subject } from './terms';

export interface Question extends Subject {
  /** Its section, and the main one above that. */
  sections: Label[];
  createdAt: Date;
  repliesCount: number;
}

export interface Answered extends Subject {
  isSolved: boolean;
}

export interface Interests {
  answered: Answered[];
  watchedTagIds: number[];
  expertise: string;
}

export interface Suggestion {
  id: number;
  reason: Reason;
}

interface Sign {
  strength: number;
  reason: Reason;
}

/** What each sign counts for. The first two are multiplied by the likeness of the threads. */
const STRENGTH = { solved: 1.5, replied: 1, tag: 0.5, expertise: 0.3 };
/** A question counts half at this age, and a third at twice this. */
const HALF_AGE_MS = DAY_MS;
const WITHOUT_REPLIES = 1.5;
const BETWEEN_AREAS = /[,;\n|•·()，、،]|\.\s|\s(?:and|&|\/)\s/;

const isWithin = ({ terms }: Label, others: string[]): boolean =>
  terms.length > 0 && terms.every((term) => others.includes(term));

/** An area fits if the question has all its words, or if it names one of the question's tags or sections. */
function expertiseSigns(areas: Label[], { title, tags, sections }: Question): Sign[] {
  const labels = [...tags, ...sections];
  const terms = [title, ...labels].flatMap((label) => label.terms);
  const fitting =
    areas.find((area) => isWithin(area, terms)) ??
    labels.find((label) => areas.some((area) => isWithin(label, area.terms)));
  if (!fitting) return [];
  const reason: Reason = { kind: 'expertise', subject: fitting.name, postId: null };
  return [{ strength: STRENGTH.expertise, reason }];
}

function tagSigns(watchedTagIds: number[], { tags }: Question): Sign[] {
  return tags
    .filter(({ id }) => watchedTagIds.includes(id))
    .map(({ name }) => ({
      strength: STRENGTH.tag,
      reason: { kind: 'tag', subject: name, postId: null },
    }));
}

function answerSign({ thread: { id, title, isSolved }, likeness }: Alike<Answered>): Sign {
  const kind = isSolved ? 'solved' : 'replied';
  return { strength: STRENGTH[kind] * likeness, reason: { kind, subject: title.name, postId: id } };
}

function urgencyOf({ createdAt, repliesCount }: Question, now: Date): number {
  const age = Math.max(0, now.getTime() - createdAt.getTime());
  return (repliesCount === 0 ? WITHOUT_REPLIES : 1) / (1 + age / HALF_AGE_MS);
}

/** The questions that fit a member, best first, each with its strongest reason. */
export async function rankQuestions(
  questions: Question[],
  { answered, watchedTagIds, expertise }: Interests,
  now: Date,
): Promise<Suggestion[]> {
  const alikeTo = likenessTo(answered, questions);
  const areas = expertise.split(BETWEEN_AREAS).map((area) => toLabel(area.trim()));
  const scored: (Suggestion & { score: number })[] = [];
  await inSlices(questions, (question) => {
    const signs = [
      ...alikeTo(question).map(answerSign),
      ...tagSigns(watchedTagIds, question),
      ...expertiseSigns(areas, question),
    ].sort((a, b) => b.strength - a.strength);
    if (!signs[0]) return;
    // Each further sign counts half as much, so that many weak ones never outweigh a strong one.
    const fit = signs.reduce((sum, { strength }, at) => sum + strength / 2 ** at, 0);
    scored.push({
      id: question.id,
      reason: signs[0].reason,
      score: fit * urgencyOf(question, now),
    });
  });
  return scored.sort((a, b) => b.score - a.score || b.id - a.id);
}
