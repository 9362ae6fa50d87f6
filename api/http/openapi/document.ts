import { object, type AnyObjectSchema } from 'yup';
import { can, ROLES } from '@common/abilities';
import { authorSchema } from '@common/schemas/author';
import { commentSchema } from '@common/schemas/comments';
import { attachmentSchema, creditSchema } from '@common/schemas/content';
import { notificationSchema } from '@common/schemas/notifications';
import { postSchema, tagSchema } from '@common/schemas/posts';
import { sectionSchema } from '@common/schemas/sections';
import { profileSchema, userSchema } from '@common/schemas/users';
import type { Access } from '@api/access/require';
import { route, successStatus, type Route } from '../route';
import { fieldsOf, SchemaConverter, type JsonSchema } from './json-schema';

const NAMED_SCHEMAS = {
  Author: authorSchema,
  Profile: profileSchema,
  User: userSchema,
  Attachment: attachmentSchema,
  Credit: creditSchema,
  Tag: tagSchema,
  Section: sectionSchema,
  Post: postSchema,
  Comment: commentSchema,
  Notification: notificationSchema,
};

const ERROR_SCHEMA = {
  type: 'object',
  properties: {
    message: { type: 'string' },
    errors: {
      type: 'object',
      description: 'With 400: messages by field',
      additionalProperties: { type: 'string' },
    },
  },
  required: ['message'],
};

function describeAccess(access: Access): string {
  if (access === 'open') return 'For anyone.';
  if (access === 'reader') return 'For anyone; on a private forum, for members.';
  if (access === 'member') return 'For members.';
  return `For ${ROLES.filter((role) => can({ id: 0, role }, access)).join('s and ')}s.`;
}

function json(schema: JsonSchema): JsonSchema {
  return { 'application/json': { schema } };
}

function describeParameters(
  converter: SchemaConverter,
  { params, query, headers = {} }: Route,
): JsonSchema[] {
  const from = (place: string, schema: AnyObjectSchema | undefined): JsonSchema[] =>
    (schema ? fieldsOf(schema.describe()) : []).map(([name, field]) => ({
      name,
      in: place,
      required: !field.optional,
      schema: converter.fromDescription(field),
    }));
  const fromHeaders = Object.entries(headers).map(([name, description]) => ({
    name,
    in: 'header',
    description,
    schema: { type: 'string' },
  }));
  return [...from('path', params), ...from('query', query), ...fromHeaders];
}

function describeOperation(converter: SchemaConverter, route: Route): JsonSchema {
  const { summary, access, body, consumes, response, produces } = route;
  const accepted = body ? json(converter.convert(body)) : consumes && { [consumes]: {} };
  const answered = response ? json(converter.convert(response)) : produces && { [produces]: {} };
  const signedIn = [{ session: [] }, { token: [] }];
  return {
    operationId: [
      route.method.toLowerCase(),
      ...route.path.split(/\W+/).filter((part) => part && part !== 'api'),
    ].join('_'),
    summary,
    description: describeAccess(access),
    security: access === 'open' || access === 'reader' ? [{}, ...signedIn] : signedIn,
    parameters: describeParameters(converter, route),
    requestBody: accepted && { content: accepted },
    responses: {
      [successStatus(route)]: { description: 'Success', content: answered },
      default: { description: 'A refusal', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export interface OpenApiDocument {
  [field: string]: unknown;
  paths: Record<string, Record<string, JsonSchema>>;
  components: JsonSchema;
}

export function describeApi(routes: Route[], sessionCookie: string): OpenApiDocument {
  const converter = new SchemaConverter(NAMED_SCHEMAS);
  const paths: OpenApiDocument['paths'] = {};
  for (const route of routes) {
    const operations = (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[route.method.toLowerCase()] = describeOperation(converter, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Setpoint', version: '1' },
    paths,
    components: {
      schemas: { ...converter.components, Error: ERROR_SCHEMA },
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: sessionCookie },
        token: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

/** These routes, and one more that describes them all. */
export function withOpenApi(sessionCookie: string, routes: Route[]): Route[] {
  let document: OpenApiDocument | undefined;
  const all: Route[] = [
    ...routes,
    route({
      method: 'GET',
      path: '/api/openapi.json',
      summary: 'Describe every route',
      access: 'reader',
      response: object(),
      handle: () => (document ??= Object.freeze(describeApi(all, sessionCookie))),
    }),
  ];
  return all;
}
