# A d20 with advantage, scores that count as their modifiers, criticals, and meters that refill at a rest.
name: Fifth edition
credit:
  designer: Wizards of the Coast
  url: https://www.dndbeyond.com/srd
  terms: CC BY 4.0
  text: >-
    This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
    available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
    International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. The rules are retold in
    our own words, and no endorsement is claimed.

help: |-
  Tap an ability, a save, a skill or an attack to roll a d20 and add it. Give the DC or the target’s armour class to see the odds and the result, or leave it out and tell the GM your total.
  With advantage you roll two dice and keep the higher, and with disadvantage the lower.
  On an attack, a natural 20 always hits and rolls its damage dice twice, and a natural 1 always misses.
  At 0 hit points, make a death save on each of your turns. Three successes leave you stable, and three failures kill you.
  On a short rest you can spend hit dice to heal. A long rest brings back your hit points, hit dice and spell slots.
  Set your level, your hit die and what you are proficient in, and the sheet does the sums.

checks:
  Test:
    roll: d20 + @stat + @bonus
    # The first whose `when` holds is rolled in its place.
    instead:
      - { when: "@advantage > 0", roll: 2d20kh1 + @stat + @bonus }
      - { when: "@advantage < 0", roll: 2d20kl1 + @stat + @bonus }
    outcomes:
      - { name: Success, when: score >= @target, tone: good }
      - { name: Failure, tone: bad }

  Attack:
    roll: d20 + @stat + @bonus
    instead:
      - { when: "@advantage > 0", roll: 2d20kh1 + @stat + @bonus }
      - { when: "@advantage < 0", roll: 2d20kl1 + @stat + @bonus }
    outcomes:
      # highest(roll) is the face of the d20 that was kept.
      - { name: Critical hit, when: highest(roll) = 20, tone: good }
      - { name: Hit, when: score >= @target and highest(roll) > 1, tone: good }
      - { name: Miss, tone: bad, damage: none }
    # These need no target, so a natural 20 doubles the dice even when nobody has given one.
    flags:
      - { name: Natural 20, when: highest(roll) = 20, tone: good, damage: dice twice }
      - { name: Natural 1, when: highest(roll) = 1, tone: bad, damage: none }

  Death save:
    roll: d20 + @bonus
    instead:
      - { when: "@advantage > 0", roll: 2d20kh1 + @bonus }
      - { when: "@advantage < 0", roll: 2d20kl1 + @bonus }
    outcomes:
      - name: Back on your feet
        when: highest(roll) = 20
        tone: good
        offers:
          - { name: Regain 1 hit point, do: Hit points = 1 }
      - name: Two failures
        when: highest(roll) = 1
        tone: bad
        text: [{ when: "@failures >= 1", text: "That makes three, and you die." }]
        offers: [Failures +2]
      - name: Success
        when: 10+
        tone: good
        text: [{ when: "@successes >= 2", text: "That makes three, and you are stable." }]
        offers:
          - Successes +1
          - { name: Become stable, when: "@successes = 3", do: [Successes = 0, Failures = 0, Stable] }
      - name: Failure
        tone: bad
        text: [{ when: "@failures >= 2", text: "That makes three, and you die." }]
        offers: [Failures +1]

  # With no outcomes, the score shows alone.
  Hit die:
    roll: d(@hit_die) + @con
    score: max(1, roll)

asks:
  target: { name: DC or AC }
  advantage: { options: { Disadvantage: -1, Normal: 0, Advantage: 1 } }

spends:
  Inspiration:
    text: Roll again, and keep the new roll.
    for: [Test, Attack, Death save]
    cost: Inspiration -1
    again: true

sheet:
  Vitals:
    - name: Hit points
      aka: HP
      type: meter
      # All of the hit die at first level, and its fixed value at each one after.
      max: "@hit_die + @con + (@level - 1) * max(1, @hit_die / 2 + 1 + @con)"
      role: hit points
      refill: Long rest
      main: true
      public: true
    # Each of these two follows its formula until a number is typed over it.
    - { name: Armour class, aka: AC, role: defence, start: 10 + @dex }
    - { name: Initiative, role: initiative, check: Test, min: -5, start: "@dex" }
    - { name: Conditions, type: ticks, role: conditions, public: true }
    - name: Attacks
      row: { type: roll, check: Attack }
      rows:
        - { name: Unarmed strike, dice: "d20+(@str + @prof); 1+@str" }
    - { name: Spell slots, row: { type: meter, max: 2, refill: Long rest } }

  # The sheet holds the score, which is @value here. Everywhere else, @str is the modifier.
  Abilities:
    check: Test
    min: 1
    max: 30
    start: 10
    formula: floor((@value - 10) / 2)
    array: [15, 14, 13, 12, 10, 8]
    fields:
      - { name: Strength, aka: Str }
      - { name: Dexterity, aka: Dex }
      - { name: Constitution, aka: Con }
      - { name: Intelligence, aka: Int }
      - { name: Wisdom, aka: Wis }
      - { name: Charisma, aka: Cha }
  # Each of these holds how many times your proficiency bonus is added.
  Saves:
    check: Test
    min: 0
    max: 1
    labels: { 0: Untrained, 1: Proficient }
    fields:
      - { name: Str save, aka: Strength save, formula: "@str + @value * @prof" }
      - { name: Dex save, aka: Dexterity save, formula: "@dex + @value * @prof" }
      - { name: Con save, aka: Constitution save, formula: "@con + @value * @prof" }
      - { name: Int save, aka: Intelligence save, formula: "@int + @value * @prof" }
      - { name: Wis save, aka: Wisdom save, formula: "@wis + @value * @prof" }
      - { name: Cha save, aka: Charisma save, formula: "@cha + @value * @prof" }
  Skills:
    check: Test
    min: 0
    max: 2
    labels: { 0: Untrained, 1: Proficient, 2: Expertise }
    fields:
      - { name: Acrobatics, formula: "@dex + @value * @prof" }
      - { name: Animal handling, formula: "@wis + @value * @prof" }
      - { name: Arcana, formula: "@int + @value * @prof" }
      - { name: Athletics, formula: "@str + @value * @prof" }
      - { name: Deception, formula: "@cha + @value * @prof" }
      - { name: History, formula: "@int + @value * @prof" }
      - { name: Insight, formula: "@wis + @value * @prof" }
      - { name: Intimidation, formula: "@cha + @value * @prof" }
      - { name: Investigation, formula: "@int + @value * @prof" }
      - { name: Medicine, formula: "@wis + @value * @prof" }
      - { name: Nature, formula: "@int + @value * @prof" }
      - { name: Perception, formula: "@wis + @value * @prof" }
      - { name: Performance, formula: "@cha + @value * @prof" }
      - { name: Persuasion, formula: "@cha + @value * @prof" }
      - { name: Religion, formula: "@int + @value * @prof" }
      - { name: Sleight of hand, formula: "@dex + @value * @prof" }
      - { name: Stealth, formula: "@dex + @value * @prof" }
      - { name: Survival, formula: "@wis + @value * @prof" }

  Reserves:
    - { name: Temporary HP, aka: [Temp, THP], type: meter, role: temporary hit points, start: 0, refill: Long rest }
    - { name: Hit dice, type: meter, max: "@level", refill: Long rest }
    - { name: Inspiration, type: meter, max: 1 }
    - name: Exhaustion
      text: Each level takes 2 from every d20 roll, which goes in its bonus. You die at 6.
      type: meter
      max: 6
      start: 0
      refill: Long rest
      reset: "@value - 1"
    - { name: Uses, row: { type: meter, max: 1, refill: Long rest } }
  Death saves:
    type: meter
    max: 3
    start: 0
    refill: Short rest
    fields: [Successes, Failures]
  Training:
    check: none
    fields:
      - { name: Level, min: 1, max: 20, start: 1, public: true }
      - { name: Hit die, min: 6, max: 12, start: 8, labels: { 6: d6, 8: d8, 10: d10, 12: d12 } }
      - { name: Proficiency, aka: Prof, formula: 1 + ceil(@level / 4) }
      - { name: Speed, min: 0, start: 30 }
      - { name: Passive perception, formula: 10 + @perception }
      - name: Spell attack
        text: Choose the ability that you cast with.
        check: Attack
        min: 1
        max: 3
        start: 1
        labels: { 1: Intelligence, 2: Wisdom, 3: Charisma }
        formula: "@prof + (@value = 1) * @int + (@value = 2) * @wis + (@value = 3) * @cha"
      - { name: Spell DC, formula: 8 + @spell_attack }
  Who you are:
    - { name: Species and class, type: text, public: true }
    - {
        name: Resistances,
        type: text,
        role: resistances,
        text: "Kinds of damage that a fight halves, as in fire, cold.",
      }
    - { name: Features, type: list }
    - { name: Spells, type: list }
    - { name: Gear, type: list }
    - { name: Gold, type: meter }
    - { name: Notes, type: text, long: true }

# Rows that a player can pick for a list, under their headings.
choices:
  Attacks:
    Melee:
      - { name: Dagger, dice: "d20+(max(@str, @dex) + @prof); 1d4+max(@str, @dex)" }
      - { name: Shortsword, dice: "d20+(max(@str, @dex) + @prof); 1d6+max(@str, @dex)" }
      - { name: Rapier, dice: "d20+(max(@str, @dex) + @prof); 1d8+max(@str, @dex)" }
      - { name: Mace, dice: "d20+(@str + @prof); 1d6+@str" }
      - { name: Longsword, dice: "d20+(@str + @prof); 1d8+@str" }
      - { name: Greataxe, dice: "d20+(@str + @prof); 1d12+@str" }
      - { name: Greatsword, dice: "d20+(@str + @prof); 2d6+@str" }
    Ranged:
      - { name: Shortbow, dice: "d20+(@dex + @prof); 1d6+@dex" }
      - { name: Longbow, dice: "d20+(@dex + @prof); 1d8+@dex" }
      - { name: Attack cantrip, dice: "d20+@spell_attack; (1 + floor((@level + 1) / 6))d10" }
  # A full caster's slots, which grow with your level. Any other caster changes each row's most.
  Spell slots:
    Spellcasting:
      - { name: Level 1 slots, max: "min(4, @level + 1)" }
      - { name: Level 2 slots, max: 2 + (@level >= 4) }
      - { name: Level 3 slots, max: 2 + (@level >= 6) }
      - { name: Level 4 slots, max: 1 + (@level >= 8) + (@level >= 9) }
      - { name: Level 5 slots, max: 1 + (@level >= 10) + (@level >= 18) }
      - { name: Level 6 slots, max: 1 + (@level >= 19) }
      - { name: Level 7 slots, max: 1 + (@level >= 20) }
      - { name: Level 8 slots, max: 1 }
      - { name: Level 9 slots, max: 1 }
    Pact magic:
      - { name: Pact slots, max: 1 + (@level >= 2) + (@level >= 11) + (@level >= 17), refill: Short rest }
  Uses:
    Features:
      - { name: Back after a short rest, refill: Short rest }
      - { name: Back after a long rest, refill: Long rest }

# Shortest first. A long rest also refills what a short one does.
rests: [Short rest, Long rest]

conditions:
  - Blinded
  - Charmed
  - Concentrating
  - Deafened
  # A number after it is its level, which the meter of that name holds. After any other, it is rounds.
  - { name: Exhaustion, levels: true }
  - Frightened
  - Grappled
  - Incapacitated
  - Invisible
  - Paralyzed
  - Petrified
  - Poisoned
  - Prone
  - Restrained
  - Stable
  - Stunned
  - Unconscious

fights:
  attack: Attack
  # A success takes no damage at all, unless the action says half.
  save:
    check: Test
    damage: { Success: half }
    names: { Fortitude: Con, Reflex: Dex, Will: Wis }
  concentration: { condition: Concentrating, save: Con, dc: "min(30, max(10, floor(@damage / 2)))" }
  fallen:
    rolls: [{ move: Death save, when: "@failures < 3 and @successes < 3 and not @stable" }]
    hurt:
      - { when: not @critical, text: That is a failed death save. }
      - { when: "@critical", text: That is two failed death saves. }
    stable: Stable
    healed: [Successes = 0, Failures = 0, not Stable, not Unconscious]

moves:
  Cast a spell:
    text: A cantrip costs nothing. Any other spell takes a slot of its level or higher.
    # A change to a list is offered once for each of its rows.
    offers: [Spell slots -1, Concentrating]
  Keep concentration:
    text: When you take damage, the DC is half of it, from 10 to 30.
    check: Test
    stats: [Con save]
    outcomes:
      Failure: { text: The spell ends., offers: [not Concentrating] }
  Spend a hit die:
    text: On a short rest, roll a hit die and add your Constitution to heal.
    check: Hit die
    offers:
      - { name: "Heal {score}", when: "@hit_dice > 0", do: [Hit points +score, Hit dice -1] }
  Death save:
    text:
      Roll at the start of each of your turns at 0 hit points. Damage that you take meanwhile is a failure, or two from
      a critical hit.
    check: Death save

pins: [d20, Yes / No]
