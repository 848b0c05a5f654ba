import * as v from 'valibot';
import { parseDocument } from 'yaml';
import { isPublic } from '../../../model/audience';
import { CARD_KINDS, type CardKind, folderOf, type NewCard } from '../../../model/card';
import { kindLabelled } from './guess-kind';

export interface NoteFile {
  /** With its folders, between slashes. */
  path: string;
  text: string;
}

const FRONT = /^--- *\n((?:.*\n)*?)--- *(?:\n|$)/;
/** The properties that Sidetable adds. Any others are kept as they were written. */
const OWN = /^sidetable-(?:kind|name|closed|known):.*\n/gm;
const CALLOUT = /^\n*> ?\[!players\] *(?:\n|$)((?:>[^\n]*(?:\n|$))*)\n?/i;

function fieldsIn(properties: string): Record<string, unknown> {
  const document = parseDocument(properties.slice(0, 20_000), { schema: 'failsafe', uniqueKeys: false });
  const fields: unknown = document.errors.length === 0 && !/[\s[]\*\w/.test(properties) ? document.toJS() : undefined;
  return v.is(v.record(v.string(), v.unknown()), fields) ? fields : {};
}

/** What a vault's own way of sorting says that a note is. */
function kindImplied(properties: string | undefined, folder: string): CardKind {
  const { type, kind, category, tags } = fieldsIn(properties ?? '');
  const labels = [type, kind, category, tags, folder.split('/').reverse()].flat();
  return labels.flatMap((label) => (typeof label === 'string' && kindLabelled(label)) || [])[0] ?? 'note';
}

/** All of a note is secret, but for a `> [!players]` callout at its top. */
export function cardOfFile({ path, text: given }: NoteFile): NewCard {
  const text = given.replace(/\r{1,3}\n|\r/g, '\n');
  const parts = path.normalize().split('/');
  const [stem, folder] = [parts.pop()?.replace(/\.(?:md|markdown|txt)$/i, ''), parts.join('/')];
  const [front = '', written] = FRONT.exec(text) ?? [];
  const ownLines = written?.match(OWN)?.join('') ?? '';
  const own = fieldsIn(ownLines);
  const properties = ownLines ? written?.replace(OWN, '') || undefined : written;
  const [callout = '', quoted = ''] = CALLOUT.exec(text.slice(front.length)) ?? [];
  const [name, says] = [own['sidetable-name'], (key: string) => String(own[`sidetable-${key}`]).toLowerCase()];
  return {
    kind: CARD_KINDS.find((kind) => kind === says('kind')) ?? kindImplied(properties, folder),
    name: (typeof name === 'string' && name) || stem?.trim() || 'Untitled',
    audience: says('known') === 'true' ? 'everyone' : 'gm',
    closed: says('closed') === 'true' || undefined,
    known: quoted.replace(/\n$/, '').replace(/(^|\n)>[ \u00a0]?/g, '$1'),
    secret: text.slice(front.length + callout.length),
    folder,
    properties,
  };
}

const fileName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]|^\.|[. ]$/gu, '_');

/** One file a card. A note that was not changed here is written as it came. */
export function filesOfCards(cards: readonly NewCard[]): NoteFile[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return cards.map((card) => {
    const folder = folderOf(card).split('/').filter(Boolean).map(fileName).join('/');
    const base = fileName(card.name);
    const pathOf = (stem: string) => `${folder && `${folder}/`}${stem}.md`;
    let stem = base;
    while (taken.has(pathOf(stem).toLowerCase())) {
      copies.set(base, (copies.get(base) ?? 1) + 1);
      stem = `${base} ${copies.get(base)}`;
    }
    taken.add(pathOf(stem).toLowerCase());
    return { path: pathOf(stem), text: textOf(card, stem, folder) };
  });
}

function textOf({ kind, name, audience, closed, known, secret, properties }: NewCard, stem: string, folder: string) {
  // An empty callout or a needless property keeps a secret that begins like one from being read as one.
  const lines = known ? known.split('\n').map((line) => (line ? `> ${line}\n` : '>\n')) : [];
  const body = (known || CALLOUT.test(secret) ? `> [!players]\n${lines.join('')}\n` : '') + secret;
  const own = [
    (kind !== kindImplied(properties, folder) || (properties === undefined && FRONT.test(body))) && `kind: ${kind}`,
    name !== stem && `name: ${JSON.stringify(name)}`,
    closed && 'closed: true',
    isPublic({ audience }) && 'known: true',
  ].flatMap((line) => (line ? `sidetable-${line}\n` : []));
  return properties === undefined && own.length === 0 ? body : `---\n${properties ?? ''}${own.join('')}---\n${body}`;
}
