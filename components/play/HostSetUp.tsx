import { BookOpen } from 'lucide-preact';
import { SetUpFrame } from '../game-kit/SetUpFrame';
import type { Screens } from '../game-kit/screens';
import { InviteLine } from '../invite/InviteButton';
import { SheetButton } from '../kit/Sheet';
import { sendStep } from '../store/steps';
import { RulesSheet } from './RulesSheet';

/** A set-up is part of its campaign, so that it keeps, the players watch it fill in, and seats can join in. */
export function HostSetUp({ screens: { game, SetUp } }: { screens: Screens }) {
  const rules = (
    <SheetButton look="icon" icon={BookOpen} label="How to play" title={game.name}>
      {() => <RulesSheet about={game} />}
    </SheetButton>
  );
  return (
    <SetUpFrame name={game.name} tools={rules}>
      <InviteLine>Players can join in from their phones.</InviteLine>
      <SetUp start={(name, setup) => sendStep('start', { name, setup })} />
    </SetUpFrame>
  );
}
