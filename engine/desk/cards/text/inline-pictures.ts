const DATA = String.raw`data:image/[\w.+-]{1,40};base64,[A-Za-z0-9+/=]*`;

/** Google Docs defines each picture at the end of the file, as `[image1]: <data:…>`. Others write it in its place. */
const DEFINED = new RegExp(String.raw`^\[([^\]\n]{1,200})\]: *<?(${DATA})>? *(?:\n+|$)`, 'gm');
const IN_PLACE = new RegExp(
  String.raw`!\[[^[\]\n]{0,1000}\]\(<?(${DATA})>?(?: "[^"\n]{0,200}")?\)|<img [^<>]{0,500}?src="(${DATA})"[^<>]{0,500}>`,
  'g',
);
const REFERRED = /!\[([^[\]\n]{0,1000})\]\[([^[\]\n]{1,200})\]/g;

/**
 * Without the bytes that are written into it, which are often a hundred times as long as its words. Each picture gets a
 * file's name, and `leave` is given its embed by that name.
 */
function parted(given: string, leave: (embed: string) => string) {
  /** In base 64, by name. */
  const pictures = new Map<string, string>();
  if (!given.includes('data:image/')) return { text: given, pictures };
  const named = (data: string) => {
    const name = `embedded-${pictures.size + 1}.${/^data:image\/(jpeg|webp|gif|avif|bmp|svg)/.exec(data)?.[1] ?? 'png'}`;
    pictures.set(name, data.slice(data.indexOf(',') + 1));
    return name;
  };
  const labels = new Map<string, string>();
  const text = given
    .replace(DEFINED, (_, label: string, data: string) => {
      labels.set(label, named(data));
      return '';
    })
    .replace(IN_PLACE, (embed, inMarkdown?: string, inHtml = '') => {
      const data = inMarkdown ?? inHtml;
      const at = embed.indexOf('data:image/', inMarkdown ? embed.indexOf('](') : embed.indexOf('src="data:image/'));
      return leave(embed.slice(0, at) + named(data) + embed.slice(at + data.length));
    })
    .replace(REFERRED, (embed, words: string, label: string) =>
      labels.has(label) ? leave(`![${words}](${labels.get(label)})`) : embed,
    );
  return { text, pictures };
}

/** As if each lay in a file beside it. */
export const withInlinePicturesApart = (given: string) => parted(given, (embed) => embed);

export function withoutInlinePictures(given: string): { text: string; pictures: number } {
  const { text, pictures } = parted(given, () => '');
  return { text, pictures: pictures.size };
}
