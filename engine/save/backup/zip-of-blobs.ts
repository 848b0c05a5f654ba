import { Zip, ZipPassThrough } from 'fflate';
import { clamp } from '../../values';

/** A zip cannot hold a date outside these, and a wrong clock must not fail a backup. */
const [EARLIEST, LATEST] = [Date.UTC(1981, 0), Date.UTC(2099, 0)];
/** fflate says so in a file's own header and not in the directory, and a strict reader refuses a zip where they differ. */
const SIZES_FOLLOW = 0b100;

/**
 * A zip that refers to its files and copies none: each is read through once for its checksum, and then stays where it
 * lies, which for a picture is the disk. So nothing is compressed.
 */
export class ZipOfBlobs {
  private readonly parts: BlobPart[] = [];
  private passing?: Uint8Array;
  private readonly zip = new Zip((fault, chunk) => {
    if (fault) throw fault;
    if (chunk !== this.passing) this.parts.push(chunk);
  });

  constructor(private readonly now: number) {}

  async add(path: string, content: Blob): Promise<void> {
    const file = Object.assign(new ZipPassThrough(path), {
      mtime: clamp(this.now, EARLIEST, LATEST),
      flag: SIZES_FOLLOW,
    });
    const pass = (chunk: Uint8Array, isLast = false) => {
      this.passing = chunk;
      file.push(chunk, isLast);
    };
    this.zip.add(file);
    // Brings out its header.
    pass(new Uint8Array());
    this.parts.push(content);
    const reader = content.stream().getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) pass(chunk.value);
    pass(new Uint8Array(), true);
  }

  finish(): Blob {
    this.zip.end();
    return new Blob(this.parts, { type: 'application/zip' });
  }
}
