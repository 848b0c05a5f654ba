import { Hourglass } from 'lucide-preact';
import { immortalsAffairs } from '../../../engine/games/immortals-affairs';
import { definePublicScreens } from '../../game-kit/screens';
import { Centrepiece } from './Centrepiece';
import { Seat } from './Play';
import { SeatSetUp, SetUpBoard } from './SetUp';
import './steps.css';
import './vigil.css';

export const publicScreens = definePublicScreens({
  game: immortalsAffairs,
  icon: Hourglass,
  accent: { light: '#8e2f86', dark: '#eba6e0' },
  SeatSetUp,
  Seat,
  SetUpBoard,
  Centrepiece,
});
