import type { sherpa } from '../../../engine/games/sherpa';
import type { compose, Terms } from '../../../engine/games/sherpa/terms';
import type { PlayProps, SeatProps } from '../../game-kit/screens';

export type Props = PlayProps<typeof sherpa>;

/** For controls that serve the host and a seat alike. */
export type SharedProps = Pick<SeatProps<typeof sherpa>, 'view' | 'play'>;

/** A card with what the GM can do with it. */
export type Member = Props['view']['cards'][number];

/** The action that the GM is putting together. */
export type Plan = ReturnType<typeof compose<Member>> & {
  terms: Terms;
  /** The modifiers and the odds are veiled. */
  hushed: boolean;
  /** With `acts`, the action passes to that character. */
  change(changes: Partial<Terms>, acts?: number): void;
};
