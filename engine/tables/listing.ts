import * as v from 'valibot';

export const tableListingSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Nested folders are joined by slashes. Empty at the top. */
  folder: v.string(),
  formula: v.string(),
  size: v.number(),
  /** Stands for the table as its file had it, so that an import can tell what it has brought before. */
  imported: v.optional(v.string()),
  /** It holds work that was done here, and that no file has. */
  edited: v.optional(v.literal(true)),
  /** What it was called before, by which cards may still name it. */
  formerly: v.optional(v.array(v.string())),
});
export type TableListing = v.InferOutput<typeof tableListingSchema>;

export function inFolder(listing: Pick<TableListing, 'folder'>, folder: string): boolean {
  return folder === '' || listing.folder === folder || listing.folder.startsWith(`${folder}/`);
}

/** The most tables that are rolled as one result. */
export const MOST_IN_FOLDER = 20;
