# A d20 against a target with four results, numbers that are worked out from others, and attacks with damage.
name: Four degrees
credit:
  designer: Logan Bonner, Jason Bulmahn, Stephen Radney-MacFarland and Mark Seifter
  url: https://paizo.com/pathfinder
  terms: Mechanics only, in our own words
  text: >-
    For playing Pathfinder Second Edition, of whose text it holds none. Pathfinder is a trademark of Paizo Inc., which
    has not published, approved or endorsed Sidetable.

help: |-
  Tap a skill, a save or a strike to roll a d20 and add it. Give the DC to see the odds and the result, or leave it out and tell the GM your total.
  Meeting the DC is a success. Ten or more over is a critical success, and ten or more under is a critical failure. A natural 20 then makes it one step better, and a natural 1 one step worse.
  Your second attack in a turn takes −5 and later ones −10, or −4 and −8 with an agile weapon. A critical hit doubles its damage.
  After a roll, a hero point rolls it again, and the new roll stands.
  Set your level, your attributes and your rank in each skill, and the sheet does the sums. Put bonuses and penalties from items and conditions in Bonus when you roll.

checks:
  Check:
    roll: d20 + @stat + @bonus
    instead:
      - { when: "@fortune > 0", roll: 2d20kh1 + @stat + @bonus }
      - { when: "@fortune < 0", roll: 2d20kl1 + @stat + @bonus }
    # The first that holds is the result. highest(roll) is the face of the d20.
    outcomes:
      - name: Critical success
        when: (score >= @target + 10 and highest(roll) > 1) or (score >= @target and highest(roll) = 20)
        tone: good
      - name: Success
        when: score >= @target + 10 or (score >= @target and highest(roll) > 1) or (score > @target - 10 and highest(roll) = 20)
        tone: good
      - name: Failure
        when: score >= @target or (score > @target - 10 and highest(roll) > 1) or highest(roll) = 20
        tone: bad
      - { name: Critical failure, tone: bad }
    flags:
      - { name: Natural 20, when: highest(roll) = 20, tone: good }
      - { name: Natural 1, when: highest(roll) = 1, tone: bad }

  Strike:
    roll: d20 + @stat + @attack + @bonus
    instead:
      - { when: "@fortune > 0", roll: 2d20kh1 + @stat + @attack + @bonus }
      - { when: "@fortune < 0", roll: 2d20kl1 + @stat + @attack + @bonus }
    # `damage` says what becomes of the dice after the semicolon in a strike's row.
    outcomes:
      - name: Critical hit
        when: (score >= @target + 10 and highest(roll) > 1) or (score >= @target and highest(roll) = 20)
        tone: good
        damage: twice
      - name: Hit
        when: score >= @target + 10 or (score >= @target and highest(roll) > 1) or (score > @target - 10 and highest(roll) = 20)
        tone: good
      - name: Miss
        when: score >= @target or (score > @target - 10 and highest(roll) > 1) or highest(roll) = 20
        tone: bad
        damage: none
      - { name: Critical miss, tone: bad, damage: none }
    flags:
      - { name: Natural 20, when: highest(roll) = 20, tone: good }
      - { name: Natural 1, when: highest(roll) = 1, tone: bad }

  Flat check:
    roll: d20
    outcomes:
      - { name: Success, when: score >= @target, tone: good }
      - { name: Failure, tone: bad }

asks:
  target: { name: DC }
  attack:
    text: Each attack after your first in a turn is harder.
    options: { First: 0, Second: -5, Third: -10, "Second, agile": -4, "Third, agile": -8 }
  fortune:
    name: Roll twice
    options: { Once: 0, Fortune: 1, Misfortune: -1 }

spends:
  Hero point:
    text: Roll again, and keep the new roll.
    # Only one fortune effect can change a roll.
    when: "@hero_points > 0 and @fortune = 0"
    cost: Hero points -1
    again: true

sheet:
  Vitals:
    - name: Hit points
      aka: HP
      type: meter
      max: "@ancestry_hp + (@class_hp + @con) * @level"
      role: hit points
      main: true
      public: true
      # A night's rest does not fill it. @value is what it holds now.
      refill: Night’s rest
      reset: "@value + max(1, @con) * @level"
    - { name: Hero points, type: meter, max: 3, start: 1, public: true }
    # It follows this formula until a number is typed over it.
    - { name: Armour class, aka: AC, role: defence, start: 12 + @level + @dex }
    - name: Perception
      role: initiative
      check: Check
      min: 0
      max: 4
      start: 1
      # An anchor (&) names something, so that an alias (*) can use it again.
      labels: &ranks { 0: Untrained, 1: Trained, 2: Expert, 3: Master, 4: Legendary }
      formula: "@wis + (@value > 0) * @level + 2 * @value"
    - { name: Conditions, type: ticks, role: conditions, public: true }
    - name: Strikes
      row: { type: roll, check: Strike }
      rows:
        - { name: Fist, dice: "d20+(@str + @weapons); 1d4+@str" }

  # Each of these holds a rank, and counts as its formula. Any rank but Untrained adds your level.
  Saves:
    check: Check
    min: 0
    max: 4
    start: 1
    labels: *ranks
    fields:
      - { name: Fortitude, aka: Fort, formula: "@con + (@value > 0) * @level + 2 * @value" }
      - { name: Reflex, aka: Ref, formula: "@dex + (@value > 0) * @level + 2 * @value" }
      - { name: Will, formula: "@wis + (@value > 0) * @level + 2 * @value" }
  Skills:
    check: Check
    min: 0
    max: 4
    labels: *ranks
    fields:
      - { name: Acrobatics, formula: "@dex + (@value > 0) * @level + 2 * @value" }
      - { name: Arcana, formula: "@int + (@value > 0) * @level + 2 * @value" }
      - { name: Athletics, formula: "@str + (@value > 0) * @level + 2 * @value" }
      - { name: Crafting, formula: "@int + (@value > 0) * @level + 2 * @value" }
      - { name: Deception, formula: "@cha + (@value > 0) * @level + 2 * @value" }
      - { name: Diplomacy, formula: "@cha + (@value > 0) * @level + 2 * @value" }
      - { name: Intimidation, formula: "@cha + (@value > 0) * @level + 2 * @value" }
      - { name: Lore, formula: "@int + (@value > 0) * @level + 2 * @value" }
      - { name: Medicine, formula: "@wis + (@value > 0) * @level + 2 * @value" }
      - { name: Nature, formula: "@wis + (@value > 0) * @level + 2 * @value" }
      - { name: Occultism, formula: "@int + (@value > 0) * @level + 2 * @value" }
      - { name: Performance, formula: "@cha + (@value > 0) * @level + 2 * @value" }
      - { name: Religion, formula: "@wis + (@value > 0) * @level + 2 * @value" }
      - { name: Society, formula: "@int + (@value > 0) * @level + 2 * @value" }
      - { name: Stealth, formula: "@dex + (@value > 0) * @level + 2 * @value" }
      - { name: Survival, formula: "@wis + (@value > 0) * @level + 2 * @value" }
      - { name: Thievery, formula: "@dex + (@value > 0) * @level + 2 * @value" }
  Attributes:
    check: Check
    min: -5
    max: 10
    array: [4, 2, 2, 1, 0, 0]
    fields:
      - { name: Strength, aka: Str }
      - { name: Dexterity, aka: Dex }
      - { name: Constitution, aka: Con }
      - { name: Intelligence, aka: Int }
      - { name: Wisdom, aka: Wis }
      - { name: Charisma, aka: Cha }

  Reserves:
    - { name: Temporary HP, aka: [Temp, THP], type: meter, role: temporary hit points, start: 0, refill: Night’s rest }
  Near death:
    type: meter
    fields:
      - { name: Dying, max: 4, text: "You die at 4, or sooner by as much as you are doomed." }
      - { name: Wounded, max: 3 }
      - { name: Doomed, max: 4, start: 0, refill: Night’s rest, reset: "@value - 1" }
  Magic:
    - { name: Spell slots, row: { type: meter, max: 2, refill: Night’s rest } }
    - { name: Focus, row: { type: meter, max: 1, refill: Night’s rest } }
    - { name: Spells, type: list }
  Training:
    check: none
    fields:
      - { name: Level, min: 1, max: 20, start: 1, public: true }
      - { name: Ancestry HP, min: 0, start: 8 }
      - { name: Class HP, min: 0, start: 8 }
      - { name: Speed, min: 0, start: 25 }
      - name: Weapons
        min: 0
        max: 4
        start: 1
        labels: *ranks
        formula: (@value > 0) * @level + 2 * @value
      - name: Spell attack
        text: It uses your best mental attribute.
        check: Strike
        min: 0
        max: 4
        labels: *ranks
        formula: max(@int, @wis, @cha) + (@value > 0) * @level + 2 * @value
      - { name: Spell DC, formula: 10 + @spell_attack }
  Who you are:
    - { name: Ancestry and class, type: text, public: true }
    - { name: Resistances, type: text, role: resistances, text: "What a fight takes off damage, as in fire 5, cold 2." }
    - { name: Feats, type: list }
    - { name: Gear, type: list }
    - { name: Gold, type: meter, start: 15 }
    - { name: Notes, type: text, long: true }

# Rows that a player can pick for a list, under their headings.
choices:
  Strikes:
    Melee:
      - { name: Light blade, dice: "d20+(max(@str, @dex) + @weapons); 1d6+@str" }
      - { name: One-handed weapon, dice: "d20+(@str + @weapons); 1d8+@str" }
      - { name: Two-handed weapon, dice: "d20+(@str + @weapons); 1d12+@str" }
    Ranged:
      - { name: Bow, dice: "d20+(@dex + @weapons); 1d6" }
      - { name: Crossbow, dice: "d20+(@dex + @weapons); 1d8" }
  Spell slots:
    Ranks: [Rank 1, Rank 2, Rank 3, Rank 4, Rank 5, Rank 6, Rank 7, Rank 8, Rank 9, { name: Rank 10, max: 1 }]
  Focus:
    Pool: [Focus points]

rests: [Night’s rest]

# A level is kept in the meter of that name, if the sheet has one. One that fades falls as each of its bearer's turns ends.
conditions:
  - Blinded
  - { name: Clumsy, levels: true }
  - Concealed
  - Confused
  - Dazzled
  - Deafened
  - { name: Doomed, levels: true }
  - { name: Drained, levels: true }
  - { name: Dying, levels: true }
  - { name: Enfeebled, levels: true }
  - Fascinated
  - Fatigued
  - Fleeing
  - { name: Frightened, levels: true, fades: true }
  - Grabbed
  - Hidden
  - Immobilized
  - Invisible
  - Off-guard
  - Paralyzed
  - Petrified
  - Prone
  - Quickened
  - Restrained
  - { name: Sickened, levels: true }
  - { name: Slowed, levels: true }
  - { name: Stunned, levels: true }
  - { name: Stupefied, levels: true }
  - Unconscious
  - { name: Wounded, levels: true }

fights:
  attack: Strike
  save:
    check: Check
    damage: { Critical success: none, Success: half, Critical failure: twice }
    names: { Con: Fortitude, Dex: Reflex, Wis: Will }
  fallen:
    # The first whose `when` holds is offered.
    rolls:
      - { move: Knocked out, when: "@dying = 0 and not @unconscious" }
      - { move: Recovery check, when: "0 < @dying < 4 - @doomed" }
    hurt:
      - { when: not @critical, text: Their dying value rises by 1. }
      - { when: "@critical", text: Their dying value rises by 2. }
    healed: [Wounded +(@dying > 0), Dying = 0, not Unconscious]

moves:
  Basic save:
    text: Save against something that only does damage.
    check: Check
    stats: [Fortitude, Reflex, Will]
    outcomes:
      Critical success: You take no damage.
      Success: You take half the damage.
      Failure: You take all the damage.
      Critical failure: You take twice the damage.
  Manoeuvre:
    text: Grapple, trip, shove or disarm. It counts as an attack, so the penalty for further attacks applies.
    check: Strike
    stats: [Athletics]
  Cast a spell:
    text: A cantrip costs nothing. Any other spell takes a slot or a focus point.
    offers: [Spell slots -1, Focus -1]
  Refocus:
    text: Ten minutes bring back a focus point.
    offers: [Focus +1]
  Flat check:
    text:
      A d20 with nothing added. It is DC 5 to target someone concealed, 11 for someone hidden, and 15 to end persistent
      damage.
    check: Flat check
  Knocked out:
    group: Near death
    text: At 0 hit points you fall unconscious and are dying 1, or 2 from a critical, and more by as much as you are wounded.
    offers:
      - { name: "Dying {1 + @wounded}", when: "@dying = 0", do: [Dying = 1 + @wounded, Hit points = 0, Unconscious] }
      - name: "From a critical: dying {min(4, 2 + @wounded)}"
        when: "@dying = 0"
        do: [Dying = 2 + @wounded, Hit points = 0, Unconscious]
  Recovery check:
    group: Near death
    text: Roll at the start of each of your turns while you are dying. When you stop dying, you are wounded 1 more.
    check: Check
    # These are given, and so are not asked for.
    with: { stat: 0, bonus: 0, target: 10 + @dying }
    outcomes:
      Critical success:
        offers: [{ name: Dying −2, do: [Dying -2, Wounded +(0 < @dying <= 2)] }]
      Success:
        offers: [{ name: Dying −1, do: [Dying -1, Wounded +(@dying = 1)] }]
      Failure:
        text: [{ when: "@dying + 1 >= 4 - @doomed", text: "You die, unless a hero point saves you." }]
        offers: [Dying +1, { when: "@hero_points > 0", do: Heroic recovery }]
      Critical failure:
        text: [{ when: "@dying + 2 >= 4 - @doomed", text: "You die, unless a hero point saves you." }]
        offers: [Dying +2, { when: "@hero_points > 0", do: Heroic recovery }]
  Heroic recovery:
    group: Near death
    text:
      When your dying value would rise, spend all your hero points to stop dying. You stay at 0 hit points, and are no
      more wounded than before.
    offers:
      - { name: Spend them all, when: "@hero_points > 0", do: [Hero points = 0, Dying = 0] }

pins: [d20, Yes / No]
