import { computed, type ReadonlySignal } from '@preact/signals';
import { strToU8 } from 'fflate';
import type { GuestView } from '../../seats/guest/view';
import type { PictureSource } from '../kit/Picture';

/** A seat's pictures are parcels, from the device or else from the host. */
export function seatPictures(view: ReadonlySignal<GuestView>, want: PictureSource['want']): PictureSource {
  const isHostThere = computed(() => ['seated', 'reconnecting', 'joining'].includes(view.value.status));
  return {
    want,
    async get(hash) {
      // The view is new after every roll, and a picture is not.
      const base64 = computed(() => view.value.parcels?.[hash]?.value as string | undefined).value;
      // A browser tells the format from the bytes. The type only keeps it from being opened as anything but a picture.
      return base64 ? new Blob([new Uint8Array(strToU8(atob(base64), true))], { type: 'image/webp' }) : undefined;
    },
    progressOf(hash) {
      const parcel = view.value.parcels?.[hash];
      if (parcel?.value) return 1;
      return !parcel || (isHostThere.value && !parcel.isMissing) ? (parcel?.progress ?? 0) : undefined;
    },
    get whenMissing() {
      return isHostThere.value
        ? 'The host’s Sidetable has no copy of it. Tell the host.'
        : 'It has not reached this device, and can come only while the host is here.';
    },
  };
}
