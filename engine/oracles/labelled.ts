import * as v from 'valibot';
import type { Dice } from '../dice/source';
import type { EntryContent } from '../model/entry';
import { idSchema, nameSchema } from '../schemas';
import { present } from '../values';

/** A die says either how strongly its label applies, or how well things stand. */
const SCALES = {
  strength: ['not at all', 'hardly', 'slightly', 'middling', 'strongly', 'overwhelmingly'],
  standing: ['at its worst', 'bad', 'a little bad', 'a little good', 'good', 'at its best'],
} as const;

export const QUESTION_LIMIT = 200;
export const MOST_LABELS = 3;

const labelSchema = v.object({
  name: nameSchema,
  question: v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(QUESTION_LIMIT, `A label’s question can be ${QUESTION_LIMIT} characters at most.`),
  ),
  scale: v.picklist(['strength', 'standing']),
});
export type OracleLabel = v.InferOutput<typeof labelSchema>;

export const oracleSchema = v.object({
  id: idSchema,
  name: nameSchema,
  labels: v.pipe(
    v.array(labelSchema),
    v.nonEmpty('An oracle needs at least one label.'),
    v.maxLength(MOST_LABELS, 'An oracle has three labels at most.'),
  ),
});
export type Oracle = v.InferOutput<typeof oracleSchema>;

export function consult({ name, labels }: Oracle, dice: Dice): EntryContent {
  const faces = dice.roll({ label: name, count: labels.length, sides: 6, names: labels.map((label) => label.name) });
  return {
    title: name,
    rows: labels.map((label, index) => {
      const face = present(faces[index]);
      return {
        label: label.name,
        text: present(SCALES[label.scale][face - 1]),
        ...(label.question && { hint: label.question }),
        ...(label.scale === 'standing' && { tone: face >= 4 ? ('good' as const) : ('bad' as const) }),
        die: { sides: 6, face },
      };
    }),
  };
}
