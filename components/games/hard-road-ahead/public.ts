import { Footprints } from 'lucide-preact';
import { hardRoadAhead } from '../../../engine/games/hard-road-ahead';
import { definePublicScreens } from '../../game-kit/screens';
import { Centrepiece, Seat } from './Play';
import './road.css';
import { SeatSetUp, SetUpBoard } from './SetUp';
import './steps.css';

export const publicScreens = definePublicScreens({
  game: hardRoadAhead,
  icon: Footprints,
  accent: { light: '#1b6468', dark: '#86cfc8' },
  SeatSetUp,
  Seat,
  SetUpBoard,
  Centrepiece,
});
