// `marked` searches the rest of a paragraph from every mark that opens something, and reads a quote or a list again at
// each depth. So a card of marks that never close could hold the worker, and with it every roll, for seconds. Here its
// work is counted as it goes, and a reading is given up once it passes what any card of prose needs. A clock would not
// do: a card must read the same on every machine.
import { Lexer, type MarkedExtension, type MarkedOptions, type Token, type TokensList } from 'marked';

/** What one card may take. A step is about what the search of a paragraph spends on one mark. */
export class Effort {
  private left = 200_000;

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new Error('This Markdown takes too long to read.');
  }
}

const STEPS_PER_PART = 12;
const STEPS_PER_TOKEN = 6;
const CHARACTERS_PER_STEP = 40;
/** For the simplest patterns. */
const SKIMMED_PER_STEP = 150;

/** Words in brackets need no search, and nor does a mark before a space. */
const OPENING = /^(?:[*_~]\S|`|<\S|[!^]?\[(?![^[\]`\\]{0,200}\][^([]))/;
const RUNS = /[ \t]{20,}|[?!.,:;*_'"~)]{20,}|([!-/:-@[-`{-~])\1{20,}/g;

/** Throws once its effort is spent. Its options must include `COUNTED`. */
export class CountingLexer extends Lexer {
  /** The rest of the paragraph, if the last token began with an opening mark. */
  private searched = '';

  constructor(
    options: MarkedOptions,
    private readonly effort: Effort,
  ) {
    super(options);
  }

  override lex(source: string): TokensList {
    // A run of spaces or of punctuation is searched again from each of its places, by patterns that cannot be stopped.
    for (const [{ length }] of source.matchAll(RUNS)) this.effort.spend(length ** 2 / SKIMMED_PER_STEP);
    return super.lex(source);
  }

  override blockTokens(source: string, tokens?: Token[], isContinued?: boolean): TokensList {
    this.effort.spend(STEPS_PER_PART + source.length / 2);
    return super.blockTokens(source, tokens, isContinued) as TokensList;
  }

  override inline(source: string, tokens?: Token[]): Token[] {
    this.effort.spend(STEPS_PER_PART);
    return super.inline(source, tokens);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    this.effort.spend(source.length / 2);
    return super.inlineTokens(source, tokens);
  }

  /** Within a list's item, each line looks through the rest for a heading's underline. */
  countBlock(source: string): void {
    if (!this.state.top) this.effort.spend(source.length / CHARACTERS_PER_STEP);
  }

  /** A mark that came out as text was never closed, so the search for its end went through all that follows it. */
  countToken(source: string, last: Token | undefined): void {
    const { searched } = this;
    if (searched && last?.type === 'text')
      this.effort.spend(searched.split(searched.charAt(0)).length + searched.length / CHARACTERS_PER_STEP);
    // While a caret lies ahead, each token looks there for a footnote or a block's id.
    this.effort.spend(STEPS_PER_TOKEN + (source.includes('^') ? source.length / SKIMMED_PER_STEP : 0));
    const isInWord = source.startsWith('_') && /[a-z\d]/i.test(last?.raw.at(-1) ?? '');
    this.searched = OPENING.test(source) && !isInWord ? source : '';
  }
}

/** Reads nothing. An extension is the only hook that `marked` calls before every block and token. */
export const COUNTED: MarkedExtension = {
  extensions: [
    {
      name: 'counted',
      level: 'block',
      tokenizer(source) {
        (this.lexer as CountingLexer).countBlock(source);
        return undefined;
      },
    },
    {
      name: 'counted',
      level: 'inline',
      tokenizer(source, earlier) {
        (this.lexer as CountingLexer).countToken(source, earlier.at(-1));
        return undefined;
      },
    },
  ],
};
