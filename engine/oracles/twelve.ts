import type { Oracle, OracleLabel } from './labelled';

const how = (name: string, question: string): OracleLabel => ({ name, question, scale: 'strength' });
const well = (name: string, question: string): OracleLabel => ({ name, question, scale: 'standing' });

function oracle(name: string, ...labels: OracleLabel[]): Oracle {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, labels };
}

/** The oracles of Holiday Anomalies Division by Rev Casey, by the phase that they serve. The questions are ours. */
export const TWELVE = {
  investigation: [
    oracle(
      'Clue Shape',
      how('Visibility', 'Does it stand out?'),
      well('Condition', 'How is its condition?'),
      how('Urgency', 'Is time short?'),
    ),
    oracle(
      'Clue Value',
      how('Importance', 'Does it matter?'),
      how('Clarity', 'Is its meaning plain?'),
      how('Connection', 'Is it tied to the source?'),
    ),
    oracle(
      'Clue Examination',
      how('Strangeness', 'Is it odd?'),
      how('Reliability', 'Can it be trusted?'),
      how('Relevance', 'Does it bear on the case?'),
    ),
    oracle(
      'Clue Result',
      how('Source', 'Is its origin clear?'),
      how('Difficulty', 'Is it hard to follow up?'),
      how('Direction', 'Does it point to more clues?'),
    ),
  ],
  containment: [
    oracle(
      'First Impression',
      how('Control', 'Can the team take charge easily?'),
      how('Strength', 'Is the anomaly powerful?'),
      how('Stability', 'Is the place holding up?'),
    ),
    oracle(
      'Assessment',
      how('Speed', 'Is it growing fast?'),
      how('Disruption', 'Is it doing harm?'),
      how('Intervention', 'Is there room to act?'),
    ),
    oracle(
      'Planning',
      how('Clarity', 'Is the way forward clear?'),
      well('Resources', 'How is the team’s kit?'),
      how('Consequence', 'Would failing hurt?'),
    ),
    oracle(
      'Contact With Reality',
      how('Duration', 'Does it drag on?'),
      how('Effectiveness', 'Does the plan work?'),
      how('Risk', 'Is it dangerous?'),
    ),
  ],
  aftermath: [
    oracle(
      'Simple Aftermath',
      well('Public Response', 'How is the public’s mood?'),
      well('Holiday Spirit', 'How is the festive mood?'),
      how('Damage Control', 'Does it need smoothing over?'),
    ),
    oracle(
      'Alternate Aftermath',
      well('Civic Reaction', 'How is the onlookers’ mood?'),
      how('Long-Term Effects', 'Does it leave a mark?'),
      how('PR Recovery', 'Does our image need work?'),
    ),
    oracle(
      'Leftover Mess',
      how('Clean-Up Effort', 'Is it easy to tidy up?'),
      well('Media Frenzy', 'How is the coverage’s tone?'),
      well('Community Impact', 'How is the community’s morale?'),
    ),
    oracle(
      'Fallout',
      well('Reputation', 'How is the Division’s standing?'),
      how('Festive Echoes', 'Are the celebrations affected?'),
      how('Side Effects', 'Is anything left altered?'),
    ),
  ],
};

export function allOracles(own: readonly Oracle[]): Oracle[] {
  return [...own, ...Object.values(TWELVE).flat()];
}
