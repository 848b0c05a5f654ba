import { describe, expect, test } from 'vitest';
import { maySee } from '../../engine/model/audience';
import { idsOf, readAddressing, readersInWords, readNames } from '../../engine/model/recipients';

const SEATS = [
  { id: 'ada', name: 'Ada', plays: ['Vesper Quill'] },
  { id: 'ada2', name: 'Ada 2', plays: [] },
  { id: 'ben', name: 'Ben', plays: ['The Kid', 'Salt and Pepper'] },
  { id: 'zoe', name: 'Zoë Marsh', plays: ['Brother Odo'] },
  { id: 'cy', name: 'Cy', plays: ['Brother Tam', 'Dee'] },
  { id: 'dee', name: 'Dee', plays: [] },
];

describe('the names that open a line', () => {
  test.each([
    ['Ada The reeve is lying', ['ada'], 'The reeve is lying'],
    ['ada Ben is lying', ['ada'], 'Ben is lying'],
    ['vesper run', ['ada'], 'run'],
    ['Vesper Quill run', ['ada'], 'run'],
    ['zoe marsh: run', ['zoe'], 'run'],
    ['the kid run', ['ben'], 'run'],
    ['Salt and Pepper run', ['ben'], 'run'],
    ['Ada, Ben and Cy Run', ['ada', 'ben', 'cy'], 'Run'],
    ['Ada & Ben: is it you?', ['ada', 'ben'], 'is it you?'],
    ['Ada, Vesper: run', ['ada'], 'run'],
    ['Ada and then it opens', ['ada'], 'and then it opens'],
    ['Ada: 2 guards come', ['ada'], '2 guards come'],
    ['Ada 2: guards come', ['ada2'], 'guards come'],
    ['"Ada 2" guards come', ['ada2'], 'guards come'],
    ['Brother Odo: run', ['zoe'], 'run'],
    ['Brother Odo run', ['zoe'], 'run'],
    ['Ada Note: one\ntwo', ['ada'], 'Note: one\ntwo'],
  ])('%j', (text, to, rest) => {
    const { value } = readAddressing(text, SEATS);
    expect([idsOf(value.recipients), value.rest]).toEqual([to, rest]);
  });

  test.each([
    ['Ad run', 'Nobody at a seat is called “Ad”'],
    ['The reeve is lying', 'Nobody at a seat is called “The”'],
    ['Ada, Bne Run', 'Nobody at a seat is called “Bne”'],
    ['Ada, Ben is lying', 'Is Ben to read this too?'],
    ['Ada 2 guards come', 'could mean Ada (Vesper Quill) or Ada 2'],
    ['Brother run', 'could mean'],
    ['Dee: run', 'could mean Cy (Brother Tam, Dee) or Dee'],
    ['', 'Name who is to read it'],
  ])('%j is refused', (text, why) => {
    expect(readAddressing(text, SEATS).error.message).toContain(why);
  });

  test('a text that is all names may have nothing after them', () => {
    expect(readersInWords(readNames('vesper, ada 2', SEATS).value)).toBe('Ada (Vesper Quill) and Ada 2');
    expect(readNames('Ada at once', SEATS).ok).toBe(false);
    expect(readNames('Ada', []).error.code).toBe('no-seats');
  });
});

test('what is addressed stays with its seat, whoever plays the character later', () => {
  const secret = { audience: 'gm', to: ['ada'] };
  expect(maySee({ id: 'ada', people: [] }, secret)).toBe(true);
  expect(maySee({ id: 'ben', people: ['ada'] }, secret)).toBe(false);
  expect(maySee('everyone', secret)).toBe(false);
});
