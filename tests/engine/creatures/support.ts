import { importCreatures } from '../../../engine';
import { unwrap } from '../../../engine/result';

export const readAll = (text, fileName?) => unwrap(importCreatures(text, fileName)).creatures;

export function readOne(text) {
  const creatures = readAll(text);
  if (creatures.length !== 1) throw new Error(`Read as ${creatures.map(({ name }) => name).join(', ')}.`);
  return creatures[0];
}

export const valuesOf = ({ name, ac, hp, initiative, attacks }) => ({ name, ac, hp, initiative, attacks });
export const fieldOf = (creature, name) => creature.sheet.fields.find((field) => field.name === name);
export const rowsOf = (creature, list = 'Actions') =>
  creature.sheet.fields.find(({ name, rows }) => rows && name === list)?.rows ?? [];

/** A small stat block with these lines under Actions. */
export const withActions = (...lines) =>
  ['Fen Hag', 'Medium fey, neutral evil', 'Armor Class 14', 'Hit Points 52 (8d8 + 16)', 'Actions', ...lines].join('\n');

/** As a PDF's narrow column is copied. */
export const wrapped = (text, width) => text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
