import { widthIsAtLeast } from '../kit/width';

/** Whether Play has three columns. The style sheets name the same width. */
export const isWide = widthIsAtLeast(1000);
