import { chartOf } from '../../engine/dice/odds/chart';
import { oddsOf } from '../../engine/dice/odds/index';
import { parseDice } from '../../engine/dice/parse';
import type { Roll } from '../../engine/model/ask';
import { ok } from '../../engine/result';

addEventListener('message', ({ data }: MessageEvent<Roll>) => {
  const formula = parseDice(data.formula, data.dialect);
  const odds = formula.ok ? oddsOf(formula.value) : formula;
  postMessage(odds.ok ? ok(chartOf(odds.value)) : odds);
});
