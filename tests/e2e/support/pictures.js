// These run inside a page, which makes its own test pictures and hands them over as a paste or a drop would.

export function pictureTools() {
  /** A map with small writing on it. `grain` makes it as hard to pack as a scan. */
  async function map({ width = 1600, height = 1000, type = 'image/png', grain = 0, title = 'The crypt' } = {}) {
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext('2d');
    const paper = pen.createImageData(width, height);
    const { data } = paper;
    let seed = 1;
    for (let at = 0; at < data.length; at += 4) {
      seed = (seed * 48271) % 2147483647;
      const shade = seed % (grain + 1);
      data[at] = 236 - shade;
      data[at + 1] = 222 - shade;
      data[at + 2] = 190 - shade;
      data[at + 3] = 255;
    }
    pen.putImageData(paper, 0, 0);
    Object.assign(pen, { fillStyle: '#321', strokeStyle: '#642', lineWidth: 3, font: '12px serif' });
    for (let y = 160; y < height - 100; y += 160) {
      for (let x = 40; x < width - 160; x += 220) {
        pen.strokeRect(x, y, 170, 110);
        pen.fillText(`Room ${x}/${y}: a locked chest`, x + 8, y + 20);
      }
    }
    pen.font = '80px serif';
    pen.fillText(title, 40, 100);
    return canvas.convertToBlob({ type });
  }

  function give(kind, parts, name) {
    const data = new DataTransfer();
    data.items.add(new File(parts, name));
    const event = new Event(kind, { bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
  }

  async function stored() {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'pictures')) return [];
    const database = await done(indexedDB.open('pictures'));
    return done(database.transaction('pictures').objectStore('pictures').getAll()).finally(() => database.close());
  }

  /** Red on the left and clear on the right. As a JPEG, it says that it is to be turned, and where it was taken. */
  async function photo(type) {
    const canvas = new OffscreenCanvas(80, 40);
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 40, 40);
    const picture = await canvas.convertToBlob({ type });
    if (type !== 'image/jpeg') return picture;
    const exif = new TextEncoder().encode(
      'Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0At my home',
    );
    const rest = new Uint8Array(await picture.slice(2).arrayBuffer());
    return new Blob([Uint8Array.of(255, 0xd8, 255, 0xe1, 0, exif.length + 2, ...exif, ...rest)]);
  }

  async function described(picture) {
    const bitmap = await createImageBitmap(picture);
    const { width, height } = bitmap;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const colourAt = (x, y) => {
      const [red, green, , opacity] = pen.getImageData(x, y, 1, 1).data;
      return opacity === 0 ? 'clear' : red > 200 && green < 50 ? 'red' : 'other';
    };
    const hasMetadata = /exif|home/i.test(await picture.text());
    return { type: picture.type, width, height, topRight: colourAt(width - 3, 3), hasMetadata };
  }

  window.tools = { map, give, stored, photo, described };
}

/** What this browser's codecs make of hard cases. `said` reads the alert on the page. */
export async function expectSoundCodecs(page, expect) {
  await page.evaluate(pictureTools);
  const said = () => page.evaluate(() => document.querySelector('[role=alert]')?.textContent ?? '');
  for (const type of ['png', 'jpeg', 'webp']) {
    await page.evaluate(async (type) => {
      const whole = await tools.map({ type: `image/${type}`, width: 600, height: 400 });
      tools.give('drop', [whole.slice(0, whole.size * 0.7)], `half.${type}`);
    }, type);
    await expect.poll(said).toContain(`half.${type} is cut short`);
  }
  await page.evaluate(() => tools.give('drop', ['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'sign.png'));
  await expect.poll(said).toContain('sign.png is an SVG drawing');
  await page.evaluate(() => tools.give('drop', [new Uint8Array(25e6)], 'vast.png'));
  await expect.poll(said).toContain('vast.png is 25 MB');
  await page.evaluate(async () => {
    const bytes = new Uint8Array(await (await tools.photo('image/png')).arrayBuffer());
    tools.give('drop', [bytes.fill(7, 45, 70)], 'spoilt.png');
  });
  await expect.poll(said).toContain('spoilt.png is damaged');
  expect(await page.evaluate(async () => (await tools.stored()).length)).toBe(0);

  await page.evaluate(async () => {
    tools.give('drop', [await tools.photo('image/jpeg')], 'turned.jpg');
    tools.give('drop', [await tools.photo('image/png')], 'really a PNG.jpg');
    tools.give('drop', [await tools.map({ width: 3000, height: 2000, grain: 24, type: 'image/jpeg' })], 'scan.jpg');
  });
  const kept = () =>
    page.evaluate(async () =>
      (await Promise.all((await tools.stored()).map(tools.described))).sort((one, other) => one.width - other.width),
    );
  const clean = { type: 'image/webp', hasMetadata: false };
  await expect.poll(kept, { timeout: 60_000 }).toEqual([
    { ...clean, width: 40, height: 80, topRight: 'red' },
    { ...clean, width: 80, height: 40, topRight: 'clear' },
    { ...clean, width: 3000, height: 2000, topRight: 'other' },
  ]);
  expect(
    await page.evaluate(async () => Math.max(...(await tools.stored()).map(({ size }) => size))),
  ).toBeLessThanOrEqual(1e6);
}
