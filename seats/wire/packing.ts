import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** What patches and results have in common, so that a short one gains too. To change it is to change the protocol. */
const dictionary = strToU8(
  '"name":"label":"text":"value":"move":"input":"topic":"drafts","situation","guidance","game","view","party","fight",' +
    '"order","hasTurn","company","here","narration":"tone":"good","bad","score":"bonus":"kind":"check","move",' +
    '"keys":[{"at":0,"cut":1,"put":[{"is":true}]]}]]},{"items":[[0,{"is":false}]]}]]}]]}]]}]]}]}' +
    '{"steps":[{"fields":[["projection",{"fields":[["results",{"ahead":[{"who":"title":"","outcome":"","at":17' +
    ',"kind":"dice","dice":[{"sides":20,"face":1},{"sides":6,"face":1}],"rows":[],"changes":[],' +
    '"marks":{"struck":false}}],"kept":7}]]}]]}]}',
);

/** Compressed, in characters that JSON and NIP-44 carry at one byte each. */
export function pack(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text), { dictionary }), true));
}

export function unpack(packed: string): string {
  return strFromU8(inflateSync(strToU8(atob(packed), true), { dictionary }));
}
