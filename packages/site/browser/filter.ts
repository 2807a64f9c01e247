// Narrows the matrix by name, and to what the picked release has.
import { all, element } from './document.ts'

export function startFilter(input: HTMLInputElement): void {
  const only = element<HTMLInputElement>('#only')
  const apply = (): void => {
    const words = input.value.toLowerCase().split(/\s+/)
    const passes = ({ dataset: { names, presence } }: HTMLElement): boolean =>
      names !== undefined &&
      words.every((word) => names.toLowerCase().includes(word)) &&
      !(only.checked && presence === 'absent')
    for (const group of all<HTMLTableSectionElement>('.matrix tbody')) {
      const rows = [...group.rows]
      for (const row of rows.slice(1)) row.hidden = !passes(row)
      group.hidden = !rows.some(passes)
    }
    element('#nothing').hidden = all('.matrix tbody:not([hidden])').length > 0
  }
  input.addEventListener('input', apply)
  only.addEventListener('change', apply)
  document.addEventListener('regate', apply)
}
