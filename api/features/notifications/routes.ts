import { array } from 'yup';
import { idParamsSchema } from '@common/schemas/fields';
import {
  notificationCountSchema,
  notificationLineSchema,
  notificationQuerySchema,
  notificationSchema,
} from '@common/schemas/notifications';
import { sendPage } from '@api/http/paging';
import { route } from '@api/http/route';
import { markLineRead } from './actions/mark-line-read';
import { markAllNotificationsRead, markNotificationRead } from './actions/mark-read';
import { listNotificationLines } from './lines';
import { countUnread, listNotifications } from './queries';

export const notificationRoutes = [
  route({
    method: 'GET',
    path: '/api/notifications',
    summary: 'List your notifications, newest first',
    access: 'member',
    query: notificationQuerySchema,
    response: array(notificationSchema).defined(),
    handle: async ({ ctx, viewer, query }) => sendPage(ctx, await listNotifications(viewer, query)),
  }),
  route({
    method: 'GET',
    path: '/api/notifications/lines',
    summary: 'List your notifications with a thread’s replies, and its likes, as one line each',
    access: 'member',
    query: notificationQuerySchema,
    response: array(notificationLineSchema).defined(),
    handle: async ({ ctx, viewer, query }) =>
      sendPage(ctx, await listNotificationLines(viewer, query)),
  }),
  route({
    method: 'GET',
    path: '/api/notifications/count',
    summary: 'Count your unread notifications',
    access: 'member',
    response: notificationCountSchema,
    handle: ({ viewer }) => countUnread(viewer.sight, viewer.id),
  }),
  route({
    method: 'PUT',
    path: '/api/notifications/read-all',
    summary: 'Mark all your notifications as read',
    access: 'member',
    response: notificationCountSchema,
    handle: async ({ viewer }) => {
      await markAllNotificationsRead(viewer);
      return countUnread(viewer.sight, viewer.id);
    },
  }),
  route({
    method: 'PUT',
    path: '/api/notifications/:id/read',
    summary: 'Mark a notification as read',
    access: 'member',
    params: idParamsSchema,
    response: notificationSchema,
    handle: ({ viewer, params }) => markNotificationRead(viewer, params.id),
  }),
  route({
    method: 'PUT',
    path: '/api/notifications/:id/read-line',
    summary: 'Mark a notification as read, with the earlier ones in its line',
    access: 'member',
    params: idParamsSchema,
    response: notificationCountSchema,
    handle: async ({ viewer, params }) => {
      await markLineRead(viewer, params.id);
      return countUnread(viewer.sight, viewer.id);
    },
  }),
];
