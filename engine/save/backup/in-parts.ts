/** A campaign's entries, undo steps and records begin this many brackets deep, and so do a table's rows. */
const DEPTH = 4;
const [QUOTE, BACKSLASH] = ['"', '\\'].map((mark) => mark.charCodeAt(0));
const OPENS = ['[', '{'].map((mark) => mark.charCodeAt(0));
const CLOSES = [']', '}'].map((mark) => mark.charCodeAt(0));

/**
 * `JSON.parse` for a backup, which may not fit in one string, however its lines are laid out. Each text, and each list
 * or object at `DEPTH`, was within one record and so does fit. Those are parsed as they go by, and leave behind an
 * outline in which each is only its place among the parts. Throws a SyntaxError for what is not JSON.
 */
export async function parseInParts(stream: ReadableStream<BufferSource>): Promise<unknown> {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  const parts: unknown[] = [];
  let outline = '';
  let unfinished = '';
  let depth = 0;
  let isInText = false;
  let isEscaped = false;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const read = decoder.decode(chunk.value, { stream: true });
    let from = 0;
    for (let at = 0; at < read.length; at++) {
      const code = read.charCodeAt(at);
      const wasInPart = isInText || depth > DEPTH;
      if (isEscaped) isEscaped = false;
      else if (code === QUOTE) isInText = !isInText;
      else if (isInText) isEscaped = code === BACKSLASH;
      else if (OPENS.includes(code)) depth++;
      else if (CLOSES.includes(code)) depth--;
      if (wasInPart === (isInText || depth > DEPTH)) continue;
      const end = wasInPart ? at + 1 : at;
      const text = unfinished + read.slice(from, end);
      outline += wasInPart ? `"${parts.push(JSON.parse(text)) - 1}"` : text;
      unfinished = '';
      from = end;
    }
    unfinished += read.slice(from);
  }
  const filled = (value: unknown): unknown => {
    if (typeof value === 'string') return parts[Number(value)];
    if (Array.isArray(value)) return value.map(filled);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [filled(key), filled(field)]));
  };
  return filled(JSON.parse(outline + unfinished));
}
