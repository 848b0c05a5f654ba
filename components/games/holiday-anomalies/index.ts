import { defineScreens } from '../../game-kit/screens';
import { Play } from './Play';
import { publicScreens } from './public';
import { SetUp } from './SetUp';

export const screens = defineScreens({ ...publicScreens, SetUp, Play });
