import * as v from 'valibot';
import { diceFrom } from '../../../engine/dice/source';
import { correctField, playMove, situationOf, startGame } from '../../../engine/games/play';
import { unwrap } from '../../../engine/result';
import { scripted } from './dice';

/** One game, played move by move with the faces given, all of which must be used. */
export function begin(game, setup = game.example.setup, ...startingFaces) {
  const attempt = (faces, run) => {
    const random = scripted(...faces);
    const result = run({ ...play.moment, dice: diceFrom(random) });
    if (!result.ok) return result;
    if (random.left() > 0) throw new Error(`${random.left()} scripted faces were not rolled.`);
    play.state = v.parse(game.stateSchema, result.value.state);
    play.told = result.value.entries;
    return result;
  };
  const play = {
    state: undefined,
    /** What the last move told. */
    told: [],
    moment: { now: 0, night: 1 },
    view: () => game.view(play.state, play.moment),
    situation: () => situationOf(game, play.state),
    /** What a field's correction sheet says of it. */
    reach: (field) => game.fields(play.state).find(({ id }) => id === field).reach.says,
    attempt: (move, input = {}, ...faces) => attempt(faces, (at) => playMove(game, play.state, { move, input }, at)),
    move: (move, input = {}, ...faces) => unwrap(play.attempt(move, input, ...faces)).entries[0],
    correct: (field, value, ...faces) =>
      unwrap(attempt(faces, (at) => correctField(game, play.state, { field, value }, at))).entries[0],
  };
  unwrap(attempt(startingFaces, (at) => startGame(game, setup, at)));
  return play;
}
