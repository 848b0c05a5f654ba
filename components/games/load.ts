import type { Game } from '../../engine/games/contract';
import type { Screens } from '../game-kit/screens';
import { lazyValue } from '../kit/lazy';
import { gameScreens } from '.';

const loaded = new Map(Object.entries(gameScreens).map(([id, load]) => [id, lazyValue(load)]));

/** Undefined until that game's code has loaded, which redraws the reader. */
export function screensOf(id: string | undefined): Screens | undefined {
  return loaded.get(id ?? '')?.()?.screens;
}

/** Once this has answered, so does `screensOf`. */
export async function loadScreens(id: string | undefined): Promise<Screens | undefined> {
  return (await loaded.get(id ?? '')?.load())?.screens;
}

/** Its rules, if some screen has loaded them. */
export function loadedGame(id: string | undefined): Game | undefined {
  return loaded.get(id ?? '')?.peek()?.screens.game;
}
