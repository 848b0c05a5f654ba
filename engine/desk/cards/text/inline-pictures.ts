const DATA = String.raw`data:image/[\w.+-]{1,40};base64,[A-Za-z0-9+/=]*`;

/** Google Docs defines each picture at the end of the file, as `[image1]: <data:…>`. Others write it in its place. */
const DEFINED = new RegExp(String.raw`^\[([^\]\n]{1,200})\]: *<?${DATA}>? *(?:\n+|$)`, 'gm');
const IN_PLACE = new RegExp(
  String.raw`!\[[^[\]\n]{0,1000}\]\(<?${DATA}>?(?: "[^"\n]{0,200}")?\)|<img [^<>]{0,500}?src="${DATA}"[^<>]{0,500}>`,
  'g',
);
const REFERRED = /!\[[^[\]\n]{0,1000}\]\[([^[\]\n]{1,200})\]/g;

/** Without the pictures whose bytes are written into it, which are often a hundred times as long as its words. */
export function withoutInlinePictures(given: string): { text: string; pictures: number } {
  if (!given.includes('data:image/')) return { text: given, pictures: 0 };
  const labels = new Set<string>();
  let inPlace = 0;
  const text = given
    .replace(DEFINED, (_, label: string) => {
      labels.add(label);
      return '';
    })
    .replace(IN_PLACE, () => {
      inPlace += 1;
      return '';
    })
    .replace(REFERRED, (picture, label: string) => (labels.has(label) ? '' : picture));
  return { text, pictures: labels.size + inPlace };
}
