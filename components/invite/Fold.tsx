import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface FoldProps {
  title: string;
  /** What there is to know without opening it. */
  gist?: string;
  /** Opens it. Only the user closes it, so that it never goes from under their hands. */
  needsLook: boolean;
  children: ComponentChildren;
}

export function Fold({ title, gist, needsLook, children }: FoldProps) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (needsLook && fold.current) fold.current.open = true;
  }, [needsLook]);
  return (
    <details ref={fold} class="fold">
      <summary class="row">
        <ChevronRight size={16} aria-hidden />
        <span>{title}</span> <span class="hint truncate">{gist}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
