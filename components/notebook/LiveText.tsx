import { computed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardLinked } from '../../engine/desk/cards/links';
import { cardsNamed } from '../../engine/desk/cards/search';
import { rollable, treeOf, withDice } from '../../engine/desk/cards/text/live-text';
import { noteNameOf } from '../../engine/markdown/links';
import { blocksAt } from '../../engine/markdown/places';
import { type BranchOf, branchesIn, type MarkdownNode, plainText } from '../../engine/markdown/tree';
import type { Ask } from '../../engine/model/ask';
import { finderForCards } from '../../engine/tables/keep';
import { Button } from '../kit/Button';
import { Prose } from '../kit/Prose';
import { RollInText } from '../rolls/RollInText';
import { cardList } from '../store/cards';
import { drafts, settings } from '../store/mirror';
import { listings } from '../tables/listings';
import { cardDraftSchema, editTopic, NEW_CARD, openCard } from './open-card';
import { useCard } from './use-card';

const tableNamed = computed(() => finderForCards(listings.value));

/** In one text. Any further embed is a link, and so is an embed within one. */
const MOST_EMBEDS = 4;
const MOST_IN_EMBED = 200;

/** Draws what an embed stands for, if its card has that. */
export type DrawPicture = (node: BranchOf<'picture'>) => ComponentChildren;

interface LiveTextProps {
  nodes: readonly MarkdownNode[];
  /** The card that holds the text, from which its links lead. */
  from?: string;
  /** What is rolled from it is secret. */
  secret: boolean;
  /** A heading or a block's id to scroll to, if this text has it. */
  sought?: { place: string };
  /** For a text that stands among others: about how many elements it may draw. It embeds nothing. */
  most?: number;
  picture?: DrawPicture;
}

/** A card's text, in which dice roll and links lead on. */
export function LiveText({ nodes: given, from, secret, sought, most, picture }: LiveTextProps) {
  const { dialect } = settings.value;
  const cards = cardList.value ?? [];
  const findTable = tableNamed.value;
  const nodes = useMemo(() => withDice(given, dialect), [given, dialect]);
  const embeds = useMemo(
    () => (most ? [] : branchesIn(nodes).filter((node) => node.type === 'link' && node.embeds)).slice(0, MOST_EMBEDS),
    [nodes, most],
  );
  const target = useMemo(() => {
    const [block] = sought ? blocksAt(nodes, sought.place) : [];
    return block && { block };
  }, [nodes, sought]);
  const source = cards.find(({ id }) => id === from);

  const roll = (ask: Ask, name: string, label: ComponentChildren) => (
    <RollInText ask={ask} name={name} secret={secret}>
      {label}
    </RollInText>
  );

  const dice = (written: string, label = written) => {
    const formula = rollable(written, dialect);
    const name = label.replaceAll(' ', '').includes(written.replaceAll(' ', '')) ? label : `${label} (${written})`;
    return formula && roll({ kind: 'dice', formula, dialect }, name, label);
  };

  const link = (node: BranchOf<'link'>, label: ComponentChildren) => {
    const { target, place, written = target } = node;
    // A name may itself hold a # or a bar.
    const named = written === target ? undefined : cardsNamed(cards, written)[0];
    const card = named ?? cardLinked(cards, target, source);
    if (card) {
      const button = (
        <Button look="quiet" class="card-link" onClick={() => openCard(card.id, named ? undefined : place)}>
          {named ? written : label}
        </Button>
      );
      return embeds.includes(node) ? <Embed id={card.id} place={place} title={button} /> : button;
    }
    const table = findTable(target);
    if (table) return roll({ kind: 'table', id: table }, plainText(node.children), label);
    const name = noteNameOf(target);
    if (!name) return label;
    return (
      dice(written.trim()) || (
        <Button
          look="quiet"
          class="card-link card-missing"
          title="No card has this name yet"
          onClick={() => begin(name)}
        >
          {label}
        </Button>
      )
    );
  };

  return (
    <Prose
      nodes={nodes}
      most={most}
      sought={target}
      live={(node, label) => {
        if (node.type === 'link') return link(node, label);
        return (node.type === 'dice' ? dice(node.formula, plainText(node.children)) : picture?.(node)) || label;
      }}
    />
  );
}

interface EmbedProps {
  id: string;
  place?: string;
  title: ComponentChildren;
}

/** Another card, or a section or a block of it, where `![[Name#Heading]]` stands. Its rolls are secret. */
function Embed({ id, place, title }: EmbedProps) {
  const { card } = useCard(id);
  const nodes = useMemo(() => {
    const whole = card ? [...treeOf(card.known, card), ...treeOf(card.secret, card)] : [];
    return place ? blocksAt(whole, place) : whole;
  }, [card, place]);
  return (
    <div class="card-embed">
      {title}
      <LiveText nodes={nodes} from={id} secret most={MOST_IN_EMBED} />
    </div>
  );
}

/** A new card that has been begun already is not written over. */
function begin(name: string): void {
  const book = drafts.peek();
  const topic = editTopic(NEW_CARD);
  book.write(topic, { name, ...book.read(topic, cardDraftSchema) });
  openCard(NEW_CARD);
}
