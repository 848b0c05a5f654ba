import type { Dialect } from '../../model/dialect';
import type { Row } from '../../model/entry';
import type { Attempt } from '../../model/sheet';
import type { Target } from '../aim';
import type { Prepared } from '../attempt';
import type { Roller } from '../changes';

// The host's prompt and a seat's read a line about sheets in the same way. A seat's page has no storage, so the reader
// is handed the sheets that its user may have, and knows of nothing else.

/** Those in the fight whom these words name. */
export type Aim = (name: string) => Target[];

/** What a line is read against. */
export interface AtHand {
  /** Those who have a sheet. */
  people: readonly { id: string; name: string }[];
  /** Without an id, it is the table itself. */
  rollerOf(id?: string): Roller;
  /** Whom a line means that names nobody. */
  usual?: string;
  dialect: Dialect;
  /** Absent outside a fight. */
  aim?: Aim;
  /** The key of a meaning that has been picked. Once a roll with that key turns up, nothing more is looked for. */
  picked?: string;
}

export type SheetDetails = { kind: 'chances'; prepared: Prepared } | { kind: 'rows'; rows: Row[] };

export type SheetOpening = { kind: 'sheet'; id: string } | { kind: 'roll'; person?: string; attempt: Attempt };

/** A suggestion, before it has an audience. */
export interface Meaning {
  key: string;
  label: string;
  sort: string;
  odds?: string;
  hint?: string;
  problem?: string;
  details?: SheetDetails;
  command?: 'rollCheck' | 'editSheet' | 'createCharacter' | 'rest' | 'ask' | 'whisper';
  input?: object;
  opens?: SheetOpening;
  /** Whose sheet it reads or changes. */
  person?: string;
  /** Or the id of the foe's row that it does. */
  row?: string;
  /** How much of what it changes is in public fields. */
  reach?: 'all' | 'some' | 'none';
}

/** `fit` is how well the line's names fit, on the scale of `matcher`. */
export type Fitting = Meaning & { fit: number };
