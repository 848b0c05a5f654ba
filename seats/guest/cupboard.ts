/** A browser's store for what is too large for `localStorage`. Any call may fail, or never end. */
export interface LargeStore {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  keys(): Promise<string[]>;
  remove(keys: string[]): Promise<void>;
}

export interface Kept {
  campaign: string;
  stamp: string;
  value: unknown;
}

/** Where a device keeps the parcels of one table, by name. Nothing here fails: what cannot be kept is asked for again. */
export class Cupboard {
  constructor(
    private readonly store: LargeStore | undefined,
    private readonly prefix: string,
  ) {}

  read(name: string): Promise<Kept | undefined> {
    return this.attempt(async (store) => (await store.get(this.prefix + name)) as Kept | undefined);
  }

  /** Says whether it was kept. */
  keep(name: string, kept: Kept): Promise<boolean | undefined> {
    return this.attempt((store) => store.set(this.prefix + name, kept).then(() => true));
  }

  eraseAllBut(isListed: (name: string) => boolean): Promise<void> {
    const isOver = (key: string) => key.startsWith(this.prefix) && !isListed(key.slice(this.prefix.length));
    return this.attempt(async (store) => store.remove((await store.keys()).filter(isOver)));
  }

  private async attempt<Value>(job: (store: LargeStore) => Promise<Value>): Promise<Value | undefined> {
    try {
      return this.store && (await job(this.store));
    } catch {
      return undefined;
    }
  }
}
