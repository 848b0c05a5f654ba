import { Scan, ZoomIn, ZoomOut } from 'lucide-preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sum } from '../../engine/values';
import { IconButton } from './Button';
import { NoPicture, Picture, type PictureProps, usePicture } from './Picture';
import { Sheet } from './Sheet';
import { type Point, WHOLE, zoomed } from './zoom';

const STEP = 1.5;
const NUDGE = 60;
/** By key: how much larger the picture gets, and how far it moves across and down. */
const KEYS: Record<string, [number, number, number]> = {
  '+': [STEP, 0, 0],
  '=': [STEP, 0, 0],
  '-': [1 / STEP, 0, 0],
  0: [0, 0, 0],
  ArrowLeft: [1, NUDGE, 0],
  ArrowRight: [1, -NUDGE, 0],
  ArrowUp: [1, 0, NUDGE],
  ArrowDown: [1, 0, -NUDGE],
};

function gripOf(fingers: Map<number, Point>) {
  const points = [...fingers.values()];
  const mean = (axis: keyof Point) => sum(points.map((point) => point[axis])) / points.length;
  const middle = { x: mean('x'), y: mean('y') };
  return { middle, spread: sum(points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y))) || 1 };
}

/** Fills the room that it is given, and is zoomed and moved by pinch, drag, wheel, buttons and keys. */
export function ZoomablePicture({ hash, ...rest }: PictureProps & { takesFocus?: boolean }) {
  const found = usePicture(hash);
  return (
    <div class="zoomable">
      {found.state === 'here' ? <Frame url={found.url} {...rest} /> : <NoPicture {...found} />}
    </div>
  );
}

function Frame({ url, alt, takesFocus }: { url: string; alt: string; takesFocus?: boolean }) {
  const help = useId();
  const frame = useRef<HTMLDivElement>(null);
  const image = useRef<HTMLImageElement>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  const [zoom, setZoom] = useState(WHOLE);
  const [shape, setShape] = useState(0);
  const move = (by: number, from?: Point, to?: Point) => {
    const sizes = {
      frame: { x: frame.current?.clientWidth ?? 0, y: frame.current?.clientHeight ?? 0 },
      picture: { x: image.current?.naturalWidth || 1, y: image.current?.naturalHeight || 1 },
    };
    setZoom((now) => zoomed(now, sizes, by, from, to));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => move(1));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const spotOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { x = 0, y = 0, width = 0, height = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
  };
  const grab = (event: PointerEvent) => {
    if (event.button !== 0) return;
    frame.current?.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, spotOf(event));
  };
  const drag = (event: PointerEvent) => {
    if (!fingers.has(event.pointerId)) return;
    const before = gripOf(fingers);
    const after = gripOf(fingers.set(event.pointerId, spotOf(event)));
    move(after.spread / before.spread, before.middle, after.middle);
  };
  const release = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl held, in much smaller steps.
    move(2 ** (-event.deltaY / (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 70 : 300)), spotOf(event));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEYS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [by, x, y] = step;
    move(by, WHOLE, { x, y });
  };
  const isWhole = zoom.scale === 1;
  return (
    <fieldset aria-label={alt} aria-describedby={help} onKeyDown={onKeyDown}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the buttons and keys do all that a pointer does here */}
      <div
        ref={frame}
        class={isWhole ? 'zoom-frame' : 'zoom-frame zoom-frame-close'}
        // So that a click on the picture brings the keys to it.
        tabIndex={-1}
        onPointerDown={grab}
        onPointerMove={drag}
        onPointerUp={release}
        onPointerCancel={release}
        onWheel={onWheel}
        onDblClick={(event) => move(2, spotOf(event), WHOLE)}
      >
        <img
          ref={image}
          src={url}
          alt={alt}
          draggable={false}
          onLoad={({ currentTarget }) => setShape(currentTarget.naturalWidth / currentTarget.naturalHeight)}
          style={{ '--shape': shape, transform: `translate(${zoom.x}px, ${zoom.y}px) scale(${zoom.scale})` }}
        />
      </div>
      <div class="zoom-buttons row">
        <IconButton label="Zoom in" icon={ZoomIn} repeatable autofocus={takesFocus} onClick={() => move(STEP)} />
        <IconButton label="Zoom out" icon={ZoomOut} repeatable aria-disabled={isWhole} onClick={() => move(1 / STEP)} />
        <IconButton label="Whole picture" icon={Scan} aria-disabled={isWhole} onClick={() => move(0)} />
      </div>
      <p id={help} hidden>
        Plus and minus zoom, the arrow keys move the picture, and 0 shows all of it.
      </p>
    </fieldset>
  );
}

/** A press opens it over the whole page, unless `onOpen` has a better place for it. */
export function PictureButton({ onOpen, ...picture }: PictureProps & { onOpen?(): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="picture-button"
        title="Look closer"
        aria-haspopup={onOpen ? undefined : 'dialog'}
        onClick={onOpen ?? (() => setOpen(true))}
      >
        <span class="unseen">Look closer: </span>
        <Picture {...picture} />
      </button>
      {isOpen && (
        <Sheet title={picture.alt} class="sheet-picture" onClose={() => setOpen(false)}>
          <ZoomablePicture hash={picture.hash} alt={`${picture.alt}, close up`} takesFocus />
        </Sheet>
      )}
    </>
  );
}
