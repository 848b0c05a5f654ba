import type { LucideIcon } from 'lucide-preact';
import type { ComponentProps } from 'preact';
import './button.css';
import { stopAtRefusedField } from './refused-field';

export type ButtonProps = Omit<ComponentProps<'button'>, 'onClick' | 'class' | 'icon' | 'role'> & {
  look?: 'main' | 'plain' | 'chip' | 'quiet' | 'icon' | 'item';
  icon?: LucideIcon;
  class?: string;
  /** For a button that is meant to be clicked in quick succession, such as a counter's. */
  repeatable?: boolean;
  onClick?(): unknown;
};

/** Ignores the second half of a double click and a held key, either of which would roll twice. */
export function Button({ look = 'plain', icon: Icon, repeatable, onClick, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      {...rest}
      class={`button button-${look} ${rest.class ?? ''}`}
      data-repeatable={repeatable || undefined}
      onClick={(event) => {
        // A main button acts on the fields around it, and must not fall back on what they held before.
        const stopped = look === 'main' && stopAtRefusedField(event.currentTarget.closest('form, dialog, .game'));
        if (stopped || (event.detail > 1 && !repeatable)) event.preventDefault();
        else onClick?.();
      }}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button look="icon" aria-label={label} title={label} {...rest} />;
}
