/**
 * Draws a map and pastes it into the page. Its grain keeps it from compressing, so a seat's copy has to be scaled, and is
 * near the largest that there can be. Each seed gives another.
 */
export function pasteMap(page, seed = 1) {
  return page.evaluate(async (state) => {
    const random = (below) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % below;
    };
    const canvas = new OffscreenCanvas(2400, 1600);
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#e8d9b5';
    pen.fillRect(0, 0, 2400, 1600);
    for (let speck = 0; speck < 40_000; speck++) {
      pen.fillStyle = `hsl(${30 + random(90)} 40% ${40 + random(40)}%)`;
      pen.fillRect(random(2400), random(1600), 5, 5);
    }
    pen.font = '64px serif';
    pen.lineWidth = 12;
    pen.fillStyle = '#321';
    for (let room = 0; room < 12; room++) {
      const [x, y] = [120 + (room % 4) * 560, 120 + Math.floor(room / 4) * 480];
      pen.strokeRect(x, y, 320 + random(160), 240 + random(160));
      pen.fillText(`Room ${room + 1}`, x + 40, y + 100);
    }
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([await canvas.convertToBlob()], 'map.png', { type: 'image/png' }));
    // Firefox's ClipboardEvent takes no files from a script.
    const paste = new Event('paste', { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(paste, { clipboardData }));
  }, seed);
}
