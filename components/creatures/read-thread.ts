import { readCreatures } from './read-creatures';

addEventListener('message', ({ data: [sources] }: MessageEvent<Parameters<typeof readCreatures>>) =>
  postMessage(readCreatures(sources)),
);
