import { folded } from '../../words';

const words = (text: string) => new Set(text.split(/\s+/));

/** Trades, classes and ties. Those that are common first names too, such as Hunter and Mason, are left out. */
const CALLINGS =
  words(`acolyte alchemist apothecary apprentice archer armorer armourer baker barber bard barkeep barmaid
bartender barbarian beggar blacksmith bowyer brewer builder butcher captain carpenter champion chief child cleric clerk
cobbler cook crier doctor druid drunk elder farmer farrier fighter ferryman fisherman forager gardener gravedigger guard
gunslinger healer herbalist herder hermit innkeep inventor investigator jeweler jeweller keeper kineticist librarian magus maid
mayor medic merchant midwife miller miner minstrel monk nun nurse oracle orphan paladin peddler pedlar physician potter
priest priestess psychic ranger reeve rogue sailor scholar scout scribe seamstress shepherd sheriff smith soldier
sorcerer stablehand steward summoner swashbuckler tailor tanner teacher thaumaturge thief tinker trader trapper veteran
warrior watchman woodsman weaver widow widower witch wizard woodcutter
aunt brother cousin daughter father fiance fiancee friend grandfather grandmother husband lover mentor mother neighbor
neighbour nephew niece rival sister son twin uncle wife`);

/** A compound names its trade at the end, as "beekeeper" does. */
const COMPOUND = /.{3}(?:smith|keeper|monger|maker|herd|master|mistress|woman)$/;

const QUALIFIERS =
  words(`a an the my our his her their town village local head retired former best childhood little older
younger tavern inn shop dwarf elf gnome goblin halfling human orc`);

/** Whether words say what someone is, as "Village Elder" does, and are not a name, as "Ann Smith" is. */
export function isCalling(text: string): boolean {
  const parts = folded(text).split(/\s+/);
  const isTrade = (word = '') => CALLINGS.has(word) || COMPOUND.test(word);
  return isTrade(parts.at(-1)) && parts.every((word) => isTrade(word) || QUALIFIERS.has(word));
}
