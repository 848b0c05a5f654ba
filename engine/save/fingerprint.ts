/** Short enough to store. It is not of canonical JSON, since it must match those that backups already hold. */
export async function fingerprint(value: unknown): Promise<string> {
  // biome-ignore lint/style/noRestrictedGlobals: a digest draws on no chance
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return new DataView(digest).getBigUint64(0).toString(36);
}
