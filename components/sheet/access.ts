import type { Attempt, RollInput } from '../../engine/model/sheet';
import type { Result } from '../../engine/result';
import type { Roller } from '../../engine/sheets/changes';
import type { SheetEdit } from '../../engine/sheets/edits';
import type { Field } from '../../engine/sheets/field';

/** The commands that a sheet's screens send. The host and a seat may both send them. */
export interface SheetCommands {
  createCharacter: {
    name: string;
    person?: string;
    kind?: string;
    plain?: boolean;
    shared?: boolean;
    npc?: boolean;
    edits?: SheetEdit[];
  };
  editSheet: { person: string; edits: SheetEdit[] };
  takeBack: { person: string };
  setKind: { person: string; kind?: string; plain?: boolean };
  rest: { name: string; people: string[] };
  renamePerson: { id: string; name: string; was: string };
  nameField: { field: string; name: string };
  rollCheck: RollInput & { person?: string };
}

/** It shows why a command is refused, and answers once the screen has been given what came of it. */
export type SheetSend = <Name extends keyof SheetCommands>(
  command: Name,
  input: SheetCommands[Name],
) => Promise<Result<unknown>>;

type LatePart = 'moves' | 'choices';

/** All that a sheet's screens know and can do, whoever draws them: the host, a seat, or a ruleset's editor. */
export interface SheetAccess {
  roller: Roller;
  send: SheetSend;
  /** A seat is sent these parts of a ruleset only once it shows them. */
  want?(part: LatePart): void;
  lacks?(part: LatePart): boolean;
  /** The host calls on others to roll what this sheet would. */
  callFor?(roller: Roller, attempt: Attempt): void;
  /** The players will not see the next roll. */
  rollsInSecret?: boolean;
  /** It is a creature's, which is nobody's to see, and whose meters start full in every fight. */
  isPattern?: boolean;
}

export interface OpenAccess extends SheetAccess {
  /** Shows them at once, and answers whether they were made. */
  edit(...edits: SheetEdit[]): Promise<boolean>;
}

/** What every field of a sheet is drawn with. */
export interface Drawing {
  access: OpenAccess;
  /** Stats are set and not rolled, and nothing is left out. */
  isEditing: boolean;
  correct(field: Field): void;
  addRow(list: Field): void;
}
