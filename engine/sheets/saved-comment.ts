import * as v from 'valibot';
import { Refusal } from '../result';
import type { Schema } from '../schemas';

const FORMAT = 1;

/** A comment in a Markdown file that holds a value exactly. `what` names the value, as in `<!-- sidetable-sheet`. */
export function savedComment<Value extends object>(what: string, schema: Schema<Value>) {
  const opening = `<!-- sidetable-${what}`;
  const start = String.raw`<!--\s*sidetable-${what}\b`;
  const sign = new RegExp(start);
  const whole = new RegExp(String.raw`^[^\S\n]*${start}([^>]*)>?\n?`, 'gm');
  const damaged = (how: string) =>
    new Refusal(
      'bad-sheet',
      `Its ${what} is damaged: the line that begins “${opening}” ${how}. Save it from Sidetable again.`,
    );

  function valueIn(json: string): Value {
    let data: unknown;
    try {
      data = JSON.parse(json.replace(/\s+/g, ' ').replace(/--$/, ''));
    } catch {
      throw damaged('is cut short, or has been changed');
    }
    if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data))
      throw new Refusal(
        'newer-format',
        `Its ${what} was saved by a later version of Sidetable. Update Sidetable first.`,
      );
    const read = v.safeParse(schema, data, { abortEarly: true });
    if (read.success) return read.output;
    throw damaged(`has a wrong or missing “${v.getDotPath(read.issues[0]) ?? what}”`);
  }

  return {
    isIn: (text: string) => sign.test(text),

    line(value: Value): string {
      // Nothing in it may end the comment, or be changed by an editor that tidies text.
      const json = JSON.stringify({ format: FORMAT, ...value }).replace(
        /[^ -~]|[<>%]|(?<= ) /g,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
      return `${opening} ${json} -->\n`;
    },

    /**
     * A note, whose lines end in `\n`, without these comments. `take` is given each value with the text since the last,
     * and answers with as much of that as stays. Throws a Refusal for one that is damaged.
     */
    takenFrom(note: string, take: (value: Value, before: string) => string): string {
      let text = '';
      let from = 0;
      for (const { 0: comment, 1: json = '', index } of sign.test(note) ? note.matchAll(whole) : []) {
        text = joined(text, take(valueIn(json), note.slice(from, index)).replace(/\n\n$/, ''));
        from = index + comment.length;
      }
      return joined(text, note.slice(from));
    },
  };
}

/** What someone has written under a comment stays apart from what was over it. */
const joined = (over: string, under: string) => (over && under ? `${over}\n${under}` : over + under);

export const withBlock = (text: string, block: string) => (text === '' ? block : `${text}\n\n${block}`);
