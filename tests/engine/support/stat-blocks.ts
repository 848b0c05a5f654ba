// Stat blocks of our own, as people paste them.

export const HAG = `Bog Hag
Medium fey, neutral evil
Armor Class 15 (natural armor)
Hit Points 52 (8d8 + 16)
Speed 30 ft., swim 30 ft.
STR\tDEX\tCON\tINT\tWIS\tCHA
16 (+3)\t14 (+2)\t14 (+2)\t12 (+1)\t13 (+1)\t15 (+2)
Saving Throws Wis +3
Damage Resistances cold
Challenge 3 (700 XP)
Reed Walker. Mud never slows her.
Actions
Claws. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) slashing damage.
Marsh Gas (Recharge 5–6). Each creature within 10 feet must make a DC 12 Constitution saving throw, taking 14 (4d6) poison damage on a failed save, or half as much damage on a successful one.`;
