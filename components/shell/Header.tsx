import { ChevronDown, Ellipsis, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { StepName } from '../../engine/model/steps';
import { TableButton } from '../invite/InviteButton';
import { IconButton } from '../kit/Button';
import { lazyComponent } from '../kit/lazy';
import { SheetButton } from '../kit/Sheet';
import { mayShow } from '../kit/Veil';
import { campaign, campaignName, position, switches } from '../store/mirror';
import { sendStep } from '../store/steps';

const Campaigns = lazyComponent(async () => (await import('../campaigns/Campaigns')).Campaigns);
const Menu = lazyComponent(async () => (await import('./Menu')).Menu);

export interface SurfaceControls {
  /** A surface's own controls, at either end of the header. */
  leading?: ComponentChildren;
  trailing?: ComponentChildren;
  /** And at the end of the menu. */
  menu?: ComponentChildren;
}

function named(verb: string, step: StepName | undefined): string {
  if (!step) return verb;
  return `${verb}: ${mayShow(step) ? step.label : 'a secret step'}`;
}

export function Header({ leading, trailing, menu }: SurfaceControls) {
  // What undo and redo would do changes only with a step.
  position.value;
  const steps = campaign.peek()?.steps;
  const face = (
    <>
      <span class="truncate">{campaignName.value}</span>
      <ChevronDown size={15} aria-hidden />
    </>
  );
  return (
    <header class="app-header row">
      {leading}
      <div class="campaign-name">
        <SheetButton look="quiet" label={`Campaign: ${campaignName.value}`} title="Campaigns" face={face}>
          {(close) => <Campaigns close={close} />}
        </SheetButton>
      </div>
      <TableButton />
      <h1 class="unseen">Sidetable</h1>
      <IconButton
        label={named('Undo', steps?.undo)}
        icon={Undo2}
        repeatable
        disabled={!steps?.undo}
        onClick={() => sendStep('undo', {})}
      />
      <IconButton
        label={named('Redo', steps?.redo)}
        icon={Redo2}
        repeatable
        disabled={!steps?.redo}
        onClick={() => sendStep('redo', {})}
      />
      {/* What is open under the menu is about one campaign, and closes when another is opened. */}
      <SheetButton key={switches.value} look="icon" icon={Ellipsis} label="Menu">
        {(close) => (
          <>
            <Menu close={close} />
            {menu}
          </>
        )}
      </SheetButton>
      {trailing}
    </header>
  );
}
