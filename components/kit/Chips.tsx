import { Check } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './chips.css';

export interface ChipOption<Value> {
  value: Value;
  label: ComponentChildren;
  /** Smaller words after the label, such as its odds. */
  detail?: string;
  disabled?: boolean;
}

interface ChipsProps<Value> {
  label: string;
  showLabel?: boolean;
  /** Equal tiles that fill the row, with each detail under its label. */
  tiles?: boolean;
  /** It only chooses what is on screen, and so works at a seat that is read-only. */
  reads?: boolean;
  options: readonly ChipOption<Value>[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One of several. */
export function Chips<Value>({ label, showLabel, tiles, reads, options, value, onChange }: ChipsProps<Value>) {
  const name = useId();
  return (
    <fieldset class={tiles ? 'chips chips-tiles' : 'chips'} data-reads={reads}>
      <legend class={showLabel ? 'caption' : 'unseen'}>{label}</legend>
      {options.map((option) => (
        <label class="chip" key={String(option.value)}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          {option.label} {option.detail && <small>{option.detail}</small>}
        </label>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  checked: boolean;
  disabled?: boolean;
  title?: string;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

/** A chip that is on or off by itself. */
export function Toggle({ checked, disabled, title, onChange, children }: ToggleProps) {
  return (
    <label class="chip" title={title}>
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => onChange(!checked)} />
      {checked && <Check size={13} aria-hidden />}
      {children}
    </label>
  );
}
