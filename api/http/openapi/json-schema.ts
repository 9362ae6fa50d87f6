import type {
  Schema,
  SchemaDescription,
  SchemaInnerTypeDescription,
  SchemaObjectDescription,
} from 'yup';

export type JsonSchema = Record<string, unknown>;

/** Yup's tests as JSON Schema keywords, by the type that they are on. */
const BOUNDS: Record<string, Record<string, string> | undefined> = {
  string: { min: 'minLength', max: 'maxLength' },
  number: { min: 'minimum', max: 'maximum' },
  array: { min: 'minItems', max: 'maxItems' },
};

function constraintsOf({ type, tests, oneOf, nullable }: SchemaDescription): JsonSchema {
  const constraints: JsonSchema = {};
  for (const { name = '', params = {} } of tests) {
    const bound = BOUNDS[type]?.[name];
    if (bound) constraints[bound] = params[name];
    if (name === 'datetime') constraints.format = 'date-time';
    if (name === 'matches' && params.regex instanceof RegExp)
      constraints.pattern = params.regex.source;
  }
  if (oneOf.length > 0) constraints.enum = nullable ? [...new Set([...oneOf, null])] : oneOf;
  return constraints;
}

/** Converts yup schemas. Those with a name are written once, and referred to everywhere else. */
export class SchemaConverter {
  readonly components: Record<string, JsonSchema> = {};
  private readonly namesByShape = new Map<string, string>();

  /** A schema must come after the named ones that it contains. */
  constructor(named: Record<string, Schema>) {
    for (const [name, schema] of Object.entries(named)) {
      this.components[name] = this.convert(schema);
      this.namesByShape.set(JSON.stringify(this.components[name]), name);
    }
  }

  convert(schema: Schema): JsonSchema {
    return this.fromDescription(schema.describe());
  }

  fromDescription(description: SchemaDescription): JsonSchema {
    if (description.type === 'mixed') return {};
    const isInteger = description.tests.some(({ name }) => name === 'integer');
    const type = isInteger ? 'integer' : description.type;
    const shape = { type, ...constraintsOf(description), ...this.partsOf(description) };
    const name = this.namesByShape.get(JSON.stringify(shape));
    if (!name) return description.nullable ? { ...shape, type: [type, 'null'] } : shape;
    const reference = { $ref: `#/components/schemas/${name}` };
    return description.nullable ? { anyOf: [reference, { type: 'null' }] } : reference;
  }

  private partsOf(description: SchemaDescription): JsonSchema {
    if (description.type === 'array') {
      const { innerType } = description as SchemaInnerTypeDescription;
      return innerType ? { items: this.fromDescription(innerType as SchemaDescription) } : {};
    }
    const fields = description.type === 'object' ? fieldsOf(description) : [];
    if (fields.length === 0) return {};
    return {
      properties: Object.fromEntries(
        fields.map(([name, field]) => [name, this.fromDescription(field)]),
      ),
      // Yup fills in a missing object by default, so objects count as required unless marked otherwise.
      required: fields
        .filter(([, field]) => !field.optional || field.default !== undefined)
        .map(([name]) => name),
    };
  }
}

export function fieldsOf(description: SchemaDescription): [string, SchemaDescription][] {
  const { fields } = description as SchemaObjectDescription;
  return Object.entries(fields as Record<string, SchemaDescription>);
}
