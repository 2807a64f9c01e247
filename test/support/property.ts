/** Seeded and quick by default. `npm run fuzz` runs the same properties for much longer, from a new seed. */
export function runs(count: number) {
  const scale = Number(process.env['FUZZ'] ?? 0)
  return scale > 0 ? { numRuns: count * scale } : { numRuns: count, seed: 1 }
}
