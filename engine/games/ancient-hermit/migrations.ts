interface Version1 {
  circle: { part?: { search?: { found: boolean; total: number; rank?: number } } }[];
}

/** Version 1 began without ranks. A state that lacks them is from before secret searches, so its totals are plain. */
export function addRanks(state: Version1): unknown {
  const totals = state.circle.flatMap(({ part }) => (part?.search?.found ? part.search.total : []));
  const circle = state.circle.map((person) => {
    const search = person.part?.search;
    if (!search?.found || search.rank !== undefined) return person;
    const rank = totals.filter((total) => total > search.total).length;
    return { ...person, part: { ...person.part, search: { ...search, rank } } };
  });
  return { ...state, circle };
}
