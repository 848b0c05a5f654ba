import { useMemo } from 'preact/hooks';
import qrcode from 'qrcode-generator';
import { range } from '../../engine/values';

const MARGIN = 4;

function draw(text: string) {
  const code = qrcode(0, 'L');
  code.addData(text);
  code.make();
  const places = range(0, code.getModuleCount() - 1);
  const squares = places.flatMap((y) => places.filter((x) => code.isDark(y, x)).map((x) => `M${x} ${y}h1v1h-1z`));
  return { size: places.length + 2 * MARGIN, path: squares.join('') };
}

export function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => draw(text), [text]);
  return (
    <svg
      class="qr"
      style={{ '--squares': size }}
      role="img"
      aria-label="The invitation’s QR code"
      viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`}
    >
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}
