import { afterEach, expect, test, vi } from 'vitest';
import { ALWAYS_SHOW } from '../../../engine/protocol/overlay-frame';
import { POSTING } from '../../../engine/protocol/posting';
import { accessFor } from '../../../platform/site-access';

const site = 'https://app.roll20.net';
const origins = [`${site}/*`];
afterEach(() => vi.unstubAllEnvs());

test('Firefox alone is asked for consent to communicate, to post and not to float', () => {
  expect(accessFor({ site, purpose: POSTING })).toEqual({ origins });
  vi.stubEnv('FIREFOX', 'true');
  expect(accessFor({ site, purpose: POSTING })).toEqual({ origins, data_collection: ['personalCommunications'] });
  expect(accessFor({ site, purpose: ALWAYS_SHOW })).toEqual({ origins });
});
