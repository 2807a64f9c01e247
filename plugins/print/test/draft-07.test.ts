import { schemaFault } from '@cmddict/sdk'
import { Ajv } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { expect } from 'chai'
import fc from 'fast-check'
import { runs } from '../../../test/support/property.ts'
import { toDraft07 } from '../src/draft-07.ts'

const MODERN = 'https://json-schema.org/draft/2020-12/schema'
const DRAFT_07 = 'http://json-schema.org/draft-07/schema#'
const text = { type: 'string' }
const number = { type: 'number' }

describe('toDraft07', () => {
  const converted = {
    'the dialect': [{ $schema: MODERN }, { $schema: DRAFT_07 }],
    'a tuple with a rest': [
      { prefixItems: [text], items: number },
      { items: [text], additionalItems: number },
    ],
    'definitions, and the references to them': [
      { $defs: { 'a/b c': { prefixItems: [text] } }, not: { $ref: '#/$defs/a~1b%20c/prefixItems/0' } },
      { definitions: { 'a/b c': { items: [text] } }, not: { $ref: '#/definitions/a~1b%20c/items/0' } },
    ],
    'an anchor': [
      { $defs: { a: { $anchor: 'top' } }, not: { $ref: '#top' } },
      { definitions: { a: {} }, not: { $ref: '#/definitions/a' } },
    ],
    'a reference inside an embedded resource': [
      { not: { $id: 'https://example.com/a', $defs: { b: text }, items: { $ref: '#/$defs/b' } } },
      { not: { $id: 'https://example.com/a', definitions: { b: text }, items: { $ref: '#/definitions/b' } } },
    ],
    'a rule beside a reference': [
      { items: { $ref: '#', minItems: 1 } },
      { items: { minItems: 1, allOf: [{ $ref: '#' }] } },
    ],
    'a recursive model at the root': [
      { $ref: '#/$defs/Node', $defs: { Node: { type: 'object' } } },
      { type: 'object', definitions: { Node: { type: 'object' } } },
    ],
    'both kinds of dependency': [
      { dependentRequired: { a: ['b'] }, dependentSchemas: { c: { required: ['d'] } } },
      { dependencies: { a: ['b'], c: { required: ['d'] } } },
    ],
    'a closed object': [{ unevaluatedProperties: false }, { additionalProperties: false }],
    'a discriminated union': [{ oneOf: [text], discriminator: { propertyName: 'kind' } }, { oneOf: [text] }],
  }
  for (const [name, [written, wanted]] of Object.entries(converted)) {
    it(`converts ${name}`, () => {
      expect(toDraft07(written)).to.deep.equal(wanted)
      expect(schemaFault(JSON.stringify(wanted))).to.equal(undefined)
    })
  }

  it('leaves properties and data that look like keywords alone', () => {
    const schema = { properties: { prefixItems: text, id: text, $defs: { const: { $dynamicRef: '#' } } } }
    expect(toDraft07(schema)).to.deep.equal(schema)
  })

  for (const [named, schema] of Object.entries({
    '`unevaluatedProperties` at #/properties/a': { properties: { a: { allOf: [{}], unevaluatedProperties: false } } },
    '`unevaluatedItems`': { contains: text, unevaluatedItems: false },
    '`minContains`': { contains: text, minContains: 2 },
    '`maxContains`': { contains: text, maxContains: 1 },
    '`$dynamicRef` at #/$defs/a': { $defs: { a: { $dynamicRef: '#node' } } },
    '`$schema`': { $schema: 'http://json-schema.org/draft-04/schema#' },
  })) {
    it(`names ${named}`, () => expect(() => toDraft07(schema)).to.throw(named))
  }

  it('accepts the same values as the schema that it was given', () => {
    const key = fc.constantFrom('a', 'b', 'items')
    const { schema } = fc.letrec((tie) => {
      const leaf = fc.constantFrom(true, false, text, number, { $ref: '#/$defs/pair' }, { $ref: '#/$defs/pair/items' })
      const part = fc.oneof({ maxDepth: 2 }, leaf, tie('schema'))
      const list = fc.array(part, { minLength: 1, maxLength: 2 })
      const keywords = {
        $ref: fc.constant('#/$defs/pair'),
        prefixItems: list,
        items: part,
        properties: fc.dictionary(key, part),
        dependentRequired: fc.dictionary(key, fc.uniqueArray(key)),
        dependentSchemas: fc.dictionary(key, part),
        anyOf: list,
        unevaluatedProperties: part,
        unevaluatedItems: part,
      }
      const one = fc.oneof(...Object.entries(keywords).map(([name, value]) => value.map((made) => [name, made])))
      return { schema: fc.array(one, { maxLength: 3 }).map(Object.fromEntries) }
    })
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(1, 'x'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value')),
      ),
    }))
    const options = { strict: false, validateSchema: false, allErrors: true }
    const [modern, old] = [new Ajv2020(options), new Ajv({ ...options, ignoreKeywordsWithRef: true, logger: false })]
    const sameValues = fc.property(schema, fc.array(value, { minLength: 20, maxLength: 20 }), (part, values) => {
      const written = structuredClone({ allOf: [part], $defs: { pair: { prefixItems: [text], items: number } } })
      let draft
      try {
        draft = toDraft07(written)
      } catch (error) {
        expect(error.message).to.include('has no equal')
        fc.pre(false)
      }
      const [before, after] = [modern.compile(written), old.compile(draft)]
      expect(values.map((one) => after(one))).to.deep.equal(values.map((one) => before(one)))
    })
    fc.assert(sameValues, runs(100))
  })
})
