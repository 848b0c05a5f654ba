// Made-up prose with the statistics of real text: a few words are very common, and most are rare.

const ONSETS = ' b br c ch d dr f fl g gr h j k l m n p pr qu r s sh sl st t th tr v w'.split(' ');
const VOWELS = 'a a e e e i i o o u ai ea ou y é'.split(' ');
const CODAS = '   d ck l ll m n n nd ng nt r r rd s s st t t'.split(' ');
const ENDINGS = ',,,,s,ed,ing,er,ly'.split(',');
const VOCABULARY = 150_000;

/** `chance` gives a number from 0 up to 1. Answers with a function that writes a text of exactly some length. */
export function proseWriter(chance) {
  const pick = (list) => list[Math.floor(chance() * list.length)];
  const syllable = () => pick(ONSETS) + pick(VOWELS) + pick(CODAS);
  const words = [];
  const word = () => {
    // Zipf's law: a word's frequency is in inverse proportion to its rank.
    const rank = Math.floor(VOCABULARY ** chance());
    words[rank] ??= syllable() + (rank > 300 ? syllable() + pick(ENDINGS) : '');
    return words[rank];
  };
  return (length) => {
    const sentences = [];
    for (let written = 0; written < length; written += sentences.at(-1).length) {
      const sentence = Array.from({ length: 5 + chance() * 15 }, word).join(' ');
      sentences.push(sentence[0].toUpperCase() + sentence.slice(1) + pick(['. ', '. ', '? ', '.\n\n']));
    }
    return sentences.join('').slice(0, length);
  };
}
