import { Seat } from './Seat';
import { SeatSetUp } from './SeatSetUp';
import { SetUpBoard } from './SetUpBoard';
import { NextHermit } from './Succession';
import './visit.css';
import { FlameKindling } from 'lucide-preact';
import { ancientHermit } from '../../../engine/games/ancient-hermit';
import { definePublicScreens } from '../../game-kit/screens';
import './board.css';
import { Centrepiece } from './Centrepiece';
import './hermit.css';

export const publicScreens = definePublicScreens({
  game: ancientHermit,
  icon: FlameKindling,
  accent: { light: '#4a6410', dark: '#b9d36c' },
  SeatSetUp,
  Seat,
  SetUpBoard,
  Centrepiece,
  Sequel: NextHermit,
});
