import { Snowflake } from 'lucide-preact';
import { holidayAnomalies } from '../../../engine/games/holiday-anomalies';
import { definePublicScreens } from '../../game-kit/screens';
import { Centrepiece } from './Centrepiece';
import './holiday.css';
import { Seat } from './Seat';
import { SeatSetUp, SetUpBoard } from './SetUpBoard';

export const publicScreens = definePublicScreens({
  game: holidayAnomalies,
  icon: Snowflake,
  accent: { light: '#b03521', dark: '#ff9580' },
  SeatSetUp,
  Seat,
  SetUpBoard,
  Centrepiece,
});
