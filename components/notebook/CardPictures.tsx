import { ImagePlus, MonitorUp, Trash2 } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { pictureAt, picturesBesideText } from '../../engine/desk/cards/text/live-text';
import type { BranchOf } from '../../engine/markdown/tree';
import { isPublic } from '../../engine/model/audience';
import type { Card } from '../../engine/model/card';
import type { CardPicture } from '../../engine/model/picture';
import { isOnScreens } from '../../engine/model/showing';
import { Button, IconButton } from '../kit/Button';
import { Toggle } from '../kit/Chips';
import { notify } from '../kit/Notices';
import { Picture, usePicture } from '../kit/Picture';
import { PictureButton } from '../kit/ZoomablePicture';
import { campaignId } from '../store/mirror';
import { openTab } from '../store/open-tab';
import { openOnPlay } from '../store/opened';
import { isWide } from '../store/wide';
import { editPictures } from './edit-pictures';
import { choosePictures, offerPictures } from './offered-pictures';
import { hasTabs } from './surface';

/** Only a picture that the players have had is drawn on a shared screen. */
export function picturesSeen(card: Card): CardPicture[] {
  const seen = card.shown ? card : card.copies?.find(isPublic);
  return seen?.pictures?.filter(isPublic) ?? [];
}

export function AddPictureButton({ card }: { card: string }) {
  // Firefox closes its popup as the list of files opens.
  const mayChoose = hasTabs.value || !import.meta.env.FIREFOX;
  return (
    <Button
      look="chip"
      icon={ImagePlus}
      title="Choose a file. You can also paste a picture, or drop one here."
      onClick={() =>
        mayChoose
          ? choosePictures((files) => offerPictures(files, card))
          : notify('Paste a picture here, or choose its file in the sidebar.')
      }
    >
      Add picture
    </Button>
  );
}

export function PictureOfCard({ card: { id, name }, hash }: { card: Card; hash: string }) {
  const isOnWidePlay = hasTabs.value && isWide.value && openTab.value === 'Play';
  return (
    <PictureButton
      hash={hash}
      alt={name}
      onOpen={isOnWidePlay ? () => openOnPlay({ kind: 'picture', id, hash }) : undefined}
    />
  );
}

/** For a list of pictures, since a paste must be seen to have done something. Its first `inSight` need no scrolling. */
function useScrollToAdded(count: number, inSight = 0) {
  const list = useRef<HTMLUListElement>(null);
  const before = useRef(count);
  useLayoutEffect(() => {
    const added = count > Math.max(before.current, inSight) ? list.current?.lastElementChild : undefined;
    before.current = count;
    const scroll = () => added?.scrollIntoView({ block: 'center' });
    scroll();
    // Only then has it its height.
    added?.addEventListener('load', scroll, { capture: true, once: true });
  }, [count]);
  return list;
}

/** Those of an open card's pictures that its text does not embed. */
export function CardPictures({ card }: { card: Card }) {
  const pictures = useMemo(() => picturesBesideText(card), [card]);
  const list = useScrollToAdded(pictures.length, 1);
  if (pictures.length === 0) return null;
  return (
    <ul ref={list} class="card-pictures" aria-label="Pictures">
      {pictures.map((picture) => (
        <li key={picture.hash}>
          <Figure card={card} picture={picture} />
        </li>
      ))}
    </ul>
  );
}

/** An embed is the picture itself. A link or a property only names it, and is drawn small. */
export function pictureInText(card: Card, node: BranchOf<'picture'>) {
  const picture = pictureAt(card, node);
  if (!picture) return null;
  if (node.embeds) return <Figure card={card} picture={picture} />;
  return (
    <span class="card-thumbnail" title={picture.name}>
      <PictureOfCard card={card} hash={picture.hash} />
    </span>
  );
}

/** Each change to a picture is made at once, and is a step that can be undone. */
function Figure({ card, picture }: { card: Card; picture: CardPicture }) {
  const { id } = card;
  const change = async (after?: CardPicture) => {
    const from = campaignId.peek();
    if (!after) document.querySelector<HTMLElement>(`[data-card="${id}"]`)?.focus({ preventScroll: true });
    const { ok } = await editPictures(id, [picture], after ? [after] : []);
    if (ok && !after) notify('Removed a picture.', { label: 'Undo', run: () => editPictures(id, [], [picture], from) });
  };
  return (
    <div class={isPublic(picture) ? 'card-figure' : 'card-figure card-secret'}>
      <PictureOfCard card={card} hash={picture.hash} />
      <PictureControls picture={picture} isWatched={isOnScreens(card)} onChange={change} />
      <AddAgain card={id} picture={picture} />
    </div>
  );
}

function AddAgain({ card, picture }: { card: string; picture: CardPicture }) {
  if (usePicture(picture.hash).state !== 'missing') return null;
  const take = async (files: File[]) =>
    (await import('./add-pictures')).addPictures(files, { card, replaced: picture });
  return (
    <Button look="chip" icon={ImagePlus} onClick={() => choosePictures(take, false)}>
      Add its file again
    </Button>
  );
}

interface PictureControlsProps {
  picture: CardPicture;
  /** Its card is on the players' screens, so to make it theirs is to show it. */
  isWatched: boolean;
  isFixed?: boolean;
  /** Without one, it is removed. */
  onChange(after?: CardPicture): unknown;
}

function PictureControls({ picture, isWatched, isFixed, onChange }: PictureControlsProps) {
  const isSecret = !isPublic(picture);
  const turn = () => onChange({ ...picture, audience: isSecret ? 'everyone' : 'gm' });
  return (
    <fieldset class="row" aria-label={picture.name}>
      <span class="hint truncate grow" title={picture.name}>
        {picture.name}
      </span>
      {isWatched ? (
        <Button look="chip" icon={isSecret ? MonitorUp : undefined} onClick={turn}>
          {isSecret ? 'Show this too' : 'Keep secret'}
        </Button>
      ) : (
        <Toggle checked={isSecret} disabled={isFixed} title="It stays yours when the card is shown" onChange={turn}>
          Keep secret
        </Toggle>
      )}
      <IconButton label="Remove picture" icon={Trash2} onClick={() => onChange()} />
    </fieldset>
  );
}

interface PicturesFieldProps {
  pictures: readonly CardPicture[];
  /** Those that cannot be the players' yet, since they are new to a card that is being shown. */
  isHeldBack(picture: CardPicture): boolean;
  onChange(pictures: CardPicture[]): void;
}

/** The pictures in a card's editor, which are saved with the rest of it. */
export function PicturesField({ pictures, isHeldBack, onChange }: PicturesFieldProps) {
  const list = useScrollToAdded(pictures.length);
  if (pictures.length === 0) return null;
  return (
    <ul ref={list} class="card-pictures card-pictures-small" aria-label="Pictures">
      {pictures.map((picture) => {
        const change = (after?: CardPicture) =>
          onChange(pictures.flatMap((each) => (each === picture ? (after ?? []) : each)));
        return (
          <li key={picture.hash} class={isPublic(picture) ? undefined : 'card-secret'}>
            <Picture hash={picture.hash} alt={picture.name} />
            <PictureControls picture={picture} isWatched={false} isFixed={isHeldBack(picture)} onChange={change} />
          </li>
        );
      })}
    </ul>
  );
}
