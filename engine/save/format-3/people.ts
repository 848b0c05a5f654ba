import * as v from 'valibot';

const holdsRolls = v.looseObject({ held: v.array(v.looseObject({ actor: v.unknown() })) });
const oldSeat = v.looseObject({ person: v.optional(v.string()) });

function liftActor(actor: unknown): unknown {
  if (!v.is(oldSeat, actor)) return actor;
  const { person, ...seat } = actor;
  return { ...seat, people: person === undefined ? [] : [person] };
}

export function liftPeople(kind: string, data: unknown): unknown {
  if (kind !== 'head' || !v.is(holdsRolls, data)) return data;
  return { ...data, held: data.held.map((roll) => ({ ...roll, actor: liftActor(roll.actor) })) };
}
