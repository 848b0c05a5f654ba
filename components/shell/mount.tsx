import { computed, effect } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import browser from 'webextension-polyfill';
import { screenViewerOf } from '../../engine/save/settings';
import { reachPicturesBy } from '../../platform/picture-store';
import { picturesByWorker } from '../../platform/pictures-by-worker';
import { Drafts } from '../game-kit/drafts';
import { Host } from '../game-kit/host-tools';
import { followTable } from '../invite/table-status';
import { type PictureSource, Pictures } from '../kit/Picture';
import { ignoreStrayClicks } from '../kit/stray-clicks';
import { setScreenViewer } from '../kit/Veil';
import { storedPictures } from '../onlooker/stored-pictures';
import { hostTools } from '../play/host-tools';
import '../kit/base.css';
import '../kit/inter.css';
import { listenWhileWaiting } from '../store/draw-with-write';
import { drafts, settings, startMirroring } from '../store/mirror';
import { followPause } from '../whispers/lazy';
import { watchForFailedLoads } from './failed-loads';

function hostsPictures(): PictureSource {
  if (window.top !== window || browser.extension.inIncognitoContext) reachPicturesBy(picturesByWorker);
  return { get: storedPictures(), whenMissing: 'Add its file again, or import a backup.' };
}

/** Starts a surface. It draws at once, and fills in as storage answers. */
export function mount(surface: ComponentChild, root: HTMLElement = document.body): void {
  watchForFailedLoads();
  startMirroring();
  followTable();
  followPause();
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme;
  });
  computed(() => screenViewerOf(settings.value)).subscribe(setScreenViewer);
  ignoreStrayClicks(root);
  listenWhileWaiting(root);
  render(
    <Drafts.Provider value={() => drafts.value}>
      <Host.Provider value={hostTools}>
        <Pictures.Provider value={hostsPictures()}>{surface}</Pictures.Provider>
      </Host.Provider>
    </Drafts.Provider>,
    root,
  );
}
