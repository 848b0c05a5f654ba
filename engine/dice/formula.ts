export type Operator = '+' | '-' | '*' | '/' | '%' | '**';
export type FunctionName = 'floor' | 'ceil' | 'round' | 'abs' | 'trunc' | 'sign' | 'sqrt' | 'min' | 'max';

export interface Formula {
  /** Tidied, without command or comment. Read in the same dialect, it gives the same roll. */
  text: string;
  comment?: string;
  /** It follows a `#`, so it is certainly meant as words. */
  isCommentMarked?: true;
  gmOnly: boolean;
  /** How many dice it is sure to throw. */
  fewestDice: number;
  root: Part;
}

export type Part = { text: string; label?: string } & (
  | { kind: 'number'; value: number }
  | { kind: 'negative'; inner: Part }
  | { kind: 'brackets'; inner: Part; inline: boolean }
  | { kind: 'operation'; operator: Operator; left: Part; right: Part }
  | { kind: 'call'; name: FunctionName; inputs: Part[] }
  | { kind: 'dice'; count: Part; sides: Part | NamedDie; rules: Rules }
  /** Its rules act on each item's total. */
  | { kind: 'group'; items: Part[]; rules: Rules }
  /** Its rules act on the single dice of all its terms; `around` is the arithmetic that the dice stand in. */
  | { kind: 'pool'; terms: Term[]; around: Part; rules: Rules }
  /** Where the dice stand in a pool's arithmetic. */
  | { kind: 'slot' }
);
export type PartOf<Kind> = Extract<Part, { kind: Kind }>;
export type Term = PartOf<'dice'>;

export type NamedDie = 'fate' | 'coin' | 'd66' | 'd666';

/** The dialect is settled while reading: here `>` is always strict. */
export type Test =
  { is: '=' | '<' | '<=' | '>' | '>='; target: number } | { is: 'highest' | 'even' | 'odd'; target?: undefined };

export interface Reroll {
  kind: 'reroll';
  tests: Test[];
  once: boolean;
  /** The most that the whole term may do this. */
  cap: number;
}

export interface Explode extends Omit<Reroll, 'kind'> {
  kind: 'explode';
  style: 'plain' | 'compound' | 'penetrate';
  /** Roll20 also rerolls the dice that an explosion adds. */
  rerolls: Reroll[];
}

export interface Select {
  kind: 'keep' | 'drop';
  end: 'highest' | 'lowest';
  count: number;
}

interface Clamp {
  kind: 'min' | 'max';
  limit: number;
}

export type Step = Reroll | Explode | Select | Clamp;

export type Score =
  | { kind: 'successes' | 'failures' | 'takeOne'; test: Test }
  /** Without a test, every die that did not succeed has failed. */
  | { kind: 'minusOne' | 'subtract'; test?: Test };

export interface Rules {
  /** What happens to the dice, in order. */
  steps: Step[];
  /** What each remaining die is then worth, if not its face. */
  scores: Score[];
  highlights: { mark: 'critical' | 'fumble'; test: Test }[];
  /** Sets of equal faces. They only sort the dice, unless `counted`. */
  matches?: { size: number; counted: boolean; test?: Test };
  margin?: { target: number; under: boolean };
  sort?: 'ascending' | 'descending';
}
