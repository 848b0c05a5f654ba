import { Anvil } from 'lucide-preact';
import { whiteIron } from '../../../engine/games/white-iron';
import { definePublicScreens } from '../../game-kit/screens';
import { Centrepiece } from './Centrepiece';
import { Seat } from './Seat';
import { SeatSetUp, SetUpBoard } from './SetUpBoard';

export const publicScreens = definePublicScreens({
  game: whiteIron,
  icon: Anvil,
  accent: { light: '#1d5f8f', dark: '#8cc8f5' },
  SeatSetUp,
  Seat,
  SetUpBoard,
  Centrepiece,
});
