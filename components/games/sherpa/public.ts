import { Timer } from 'lucide-preact';
import { sherpa } from '../../../engine/games/sherpa';
import { definePublicScreens } from '../../game-kit/screens';
import { Centrepiece } from './Centrepiece';
import { Printout } from './Printout';
import { Seat } from './Seat';
import { SeatSetUp, SetUpBoard } from './SetUpBoard';
import './sherpa.css';

export const publicScreens = definePublicScreens({
  game: sherpa,
  icon: Timer,
  accent: { light: '#0a6660', dark: '#6fd8c8' },
  SetUpBoard,
  SeatSetUp,
  Seat,
  Centrepiece,
  Printout,
});
