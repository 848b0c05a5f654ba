import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** Starts loading when it is first read, and redraws its readers when the value is there. `load` waits for that, and `peek` starts nothing. */
export function lazyValue<Value>(fetch: () => Promise<Value>) {
  const loaded = signal<Value | undefined>(undefined);
  let loading: Promise<Value> | undefined;
  const load = () => {
    loading ??= fetch().then((value) => {
      loaded.value = value;
      return value;
    });
    return loading;
  };
  const read = () => {
    void load();
    return loaded.value;
  };
  return Object.assign(read, { load, peek: () => loaded.peek() });
}

/** A component whose script loads when it is first drawn, which keeps it out of what a surface opens with. */
export function lazyComponent<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const component = lazyValue(load);
  return (props) => {
    const Loaded = component();
    return Loaded ? <Loaded {...props} /> : null;
  };
}
