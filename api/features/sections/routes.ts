import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import {
  deleteSectionQuerySchema,
  sectionChangesSchema,
  sectionInputSchema,
  sectionSchema,
  sectionTemplateSchema,
} from '@common/schemas/sections';
import { route } from '@api/http/route';
import { deleteSection } from './actions/delete-section';
import { createSection, updateSection } from './actions/save-section';
import { listSections } from './queries';
import { getTemplate } from './templates';

export const sectionRoutes = [
  route({
    method: 'GET',
    path: '/api/sections',
    summary: 'List the sections with their subsections',
    access: 'reader',
    response: array(sectionSchema).defined(),
    handle: ({ reader }) => listSections(reader),
  }),
  route({
    method: 'GET',
    path: '/api/sections/:id/template',
    summary: 'Read the text that a new post in this section starts with',
    access: 'reader',
    params: idParamsSchema,
    response: sectionTemplateSchema,
    handle: ({ reader, params }) => getTemplate(reader, params.id),
  }),
  route({
    method: 'POST',
    path: '/api/sections',
    summary: 'Create a section',
    access: 'section.manage',
    body: sectionInputSchema,
    status: 201,
    response: sectionSchema,
    handle: ({ viewer, body }) => createSection(viewer, body),
  }),
  route({
    method: 'PUT',
    path: '/api/sections/:id',
    summary: 'Edit a section; what is left out stays',
    access: 'section.manage',
    params: idParamsSchema,
    body: sectionChangesSchema,
    response: sectionSchema,
    handle: ({ viewer, params, body }) => updateSection(viewer, params.id, body),
  }),
  route({
    method: 'DELETE',
    path: '/api/sections/:id',
    summary: 'Delete a section, moving its posts to its parent or to `moveTo`',
    access: 'section.manage',
    params: idParamsSchema,
    query: deleteSectionQuerySchema,
    handle: ({ viewer, params, query }) => deleteSection(viewer, params.id, query.moveTo),
  }),
];
