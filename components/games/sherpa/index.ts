import { defineScreens } from '../../game-kit/screens';
import { Play } from './Play';
import { publicScreens } from './public';
import { SetUp } from './SetUp';
import { WatchPad } from './WatchPad';

export const screens = defineScreens({ ...publicScreens, SetUp, Play, DicePad: WatchPad });
