import { isPublic } from '../../engine/model/audience';
import type { Head } from '../../engine/model/campaign';
import { sceneNameSchema, sceneOf } from '../../engine/model/campaign';
import { type Entry, headline, stands } from '../../engine/model/entry';
import { isBookkeeping } from '../../engine/model/event';
import { readLegibleEntries } from '../../engine/save/journal';
import { check, textSchema } from '../../engine/schemas';
import { shortened } from '../../engine/words';
import { slashCommand } from '../rolls/slash-command';
import type { Suggestion, TextReader } from '../rolls/suggestion';
import { newReader } from '../store/storage';
import { annotate } from './annotate';

const FURTHEST_BACK = 60;
const OFFERED = 4;

/** `/scene`, `/star` and `/caption`. The last two offer the latest results, newest first. */
export const readStory: TextReader = async (text, { head }) => {
  const { command, rest } = slashCommand(text);
  if (!head) return undefined;
  if (command === 'scene') return { suggestions: [scene(rest, head)], claim: 'certain' };
  const { count } = head.journal;
  const latest = (await readLegibleEntries(newReader(), head, count - FURTHEST_BACK, count))
    .filter((entry) => stands(entry) && !isBookkeeping(entry))
    .slice(-OFFERED)
    .reverse();
  return {
    suggestions: latest.map((entry) => marking(entry, head.id, command === 'star', rest)),
    problem: latest.length === 0 ? `There is no result to ${command} yet.` : undefined,
    writes: 'gm',
    claim: 'certain',
  };
};

function scene(name: string, { board }: Head): Suggestion {
  const [checked, running] = [check(sceneNameSchema, name), sceneOf(board)];
  const ends = !name && running;
  return {
    key: 'scene',
    label: ends ? `End the scene: ${running.name}` : `Start a scene: ${shortened(name, 100)}`,
    veiledLabel: ends ? 'End the scene' : 'Start a scene',
    sort: 'Scene',
    writes: ends ? running.audience : 'move',
    keepsMask: Boolean(ends),
    problem: checked.ok
      ? name || ends
        ? undefined
        : 'Name the scene, as in /scene The docks.'
      : checked.error.message,
    run: ({ send, audience }) => send('scene', { name, audience }),
  };
}

function marking(entry: Entry, campaign: string, isStar: boolean, text: string): Suggestion {
  const checked = check(textSchema, text);
  const starred = Boolean(text) || !entry.marks.starred;
  const verb = isStar ? (starred ? 'Star' : 'Unstar') : 'Caption';
  const isOpen = isPublic(entry) && text !== '';
  return {
    key: `${verb} ${entry.number}`,
    label: `${verb}: ${shortened(entry.kind === 'note' ? (entry.marks.text ?? entry.narration ?? '') : headline(entry), 60)}`,
    veiledLabel: `${verb} a result`,
    sort: 'Result',
    odds: entry.outcome && shortened(entry.outcome, 20),
    writes: isOpen ? 'move' : 'gm',
    keepsMask: !isOpen,
    tellsSecret: !isPublic(entry),
    problem: checked.ok ? (isStar || text ? undefined : 'Type what it meant after /caption.') : checked.error.message,
    run: ({ send, audience }) => {
      const words = text ? { [isOpen && audience === 'gm' ? 'aside' : 'caption']: text } : {};
      return annotate(entry, { ...words, ...(isStar && { starred }) }, campaign, (input) => send('annotate', input));
    },
  };
}
