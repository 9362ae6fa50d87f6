import mongoose, { type mongo } from 'mongoose';

/** Migrations use plain collections, because the models describe only today's format. */
export function collection<T extends mongo.Document>(name: string): mongo.Collection<T> {
  return mongoose.connection.getClient().db(mongoose.connection.name).collection<T>(name);
}
